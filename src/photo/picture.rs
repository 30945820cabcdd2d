//! From a file or from pixels to an upright grey picture of a size to work on.

use std::io::Cursor;

use image::{DynamicImage, GrayImage, ImageDecoder, ImageFormat, ImageReader};
use memchr::memmem;

use super::pyramid::{Pyramid, halve};
use crate::Language;
use crate::language::say;

/// Above the 200 megapixels of the largest phone cameras.
const MOST_MEGAPIXELS: u64 = 210;
pub(crate) const MOST_BYTES: usize = 100 << 20;
/// A picture is halved until it has no more than this.
const WORKING_PIXELS: usize = 5_000_000;
/// Beyond this, an `f32` cannot tell the last pixel from the edge.
const WORKING_SIDE: u32 = 16_000;
/// Bytes of pixels that any file may ask for. Beyond it, a photo's file is at least a hundredth of them.
const FREELY_GIVEN: u64 = 56 << 20;

/// Why a photo gives no sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PhotoError {
    /// It is neither a JPEG nor a PNG. It may be a HEIC.
    Format,
    /// The file is broken or cut short.
    Damaged,
    /// It has over 210 megapixels or 100 MiB, or claims more pixels than a photo with so small a file has.
    TooLarge,
    /// No grid can be made out: there is none, or it is too blurred or too small.
    NoGrid,
    /// It shows more than a sheet's two grids.
    ManyGrids,
    /// Two photos show the same sheet.
    SameSheet,
    /// Two photos show boards of different sizes.
    BoardsDiffer,
}

impl PhotoError {
    /// The cause and what to do, in one sentence.
    pub fn message(self, language: Language) -> String {
        match self {
            Self::Format => say!(
                language,
                "читаются только картинки JPEG и PNG; снимок HEIC с айфона сохраните как JPEG или выберите в настройках камеры формат «Наиболее совместимый»",
                "only JPEG and PNG pictures are read; save an iPhone's HEIC as a JPEG, or set its camera's format to “Most Compatible”"
            ),
            Self::Damaged => say!(
                language,
                "картинка повреждена или сохранена не целиком; скопируйте её с телефона ещё раз",
                "this picture is damaged or cut short; copy it from the phone again"
            ),
            Self::TooLarge => say!(
                language,
                "картинка слишком велика: читается до {MOST_MEGAPIXELS} мегапикселей и до 100 МиБ, при сжатии не больше чем в 100 раз; сохраните её в меньшем размере",
                "this picture is too large: the limit is {MOST_MEGAPIXELS} megapixels and 100 MiB, packed at most 100 times; save it at a smaller size"
            ),
            Self::NoGrid => say!(
                language,
                "на снимке не удалось разглядеть поле; снимите листок ещё раз сверху, крупно, резко и при хорошем свете, чтобы оба поля попали в кадр целиком",
                "no grid can be made out in this picture; take it again from above, close, sharp and in good light, with both grids whole in the frame"
            ),
            Self::ManyGrids => say!(
                language,
                "на снимке больше двух полей; снимите каждый листок отдельно, чтобы в кадре были только два поля одной партии",
                "this picture shows more than two grids; photograph each sheet by itself, with only one game's two grids in the frame"
            ),
            Self::SameSheet => say!(
                language,
                "на обоих снимках один и тот же листок; нужен ещё листок второго игрока",
                "both photos show the same sheet; the other player's sheet is needed"
            ),
            Self::BoardsDiffer => say!(
                language,
                "на снимках поля разного размера; нужны два листка одной партии",
                "the photos show boards of different sizes; two sheets of one game are needed"
            ),
        }
    }
}

pub(crate) struct Picture {
    pub(crate) pyramid: Pyramid,
    /// The original's pixels to one of the pyramid's.
    pub(crate) scale: f32,
}

impl Picture {
    pub(crate) fn decode(bytes: &[u8]) -> Result<Self, PhotoError> {
        let format = format_of(bytes).ok_or(PhotoError::Format)?;
        if bytes.len() > MOST_BYTES {
            return Err(PhotoError::TooLarge);
        }
        let reader = ImageReader::with_format(Cursor::new(bytes), format);
        let mut decoder = reader.into_decoder().map_err(|error| match error {
            image::ImageError::Limits(_) => PhotoError::TooLarge,
            _ => PhotoError::Damaged,
        })?;
        let (width, height) = decoder.dimensions();
        if u64::from(width) * u64::from(height) > MOST_MEGAPIXELS * 1_000_000
            || decoder.total_bytes() > FREELY_GIVEN.max(bytes.len() as u64 * 100)
        {
            return Err(PhotoError::TooLarge);
        }
        // The decoder would paint the rest of a cut JPEG grey. A thumbnail has a start and an end of its own.
        let count = |marker: &[u8]| memmem::find_iter(bytes, marker).count();
        if format == ImageFormat::Jpeg && count(b"\xff\xd9") < count(b"\xff\xd8\xff") {
            return Err(PhotoError::Damaged);
        }
        let orientation = decoder.orientation().map_err(|_| PhotoError::Damaged)?;
        let image = DynamicImage::from_decoder(decoder).map_err(|_| PhotoError::Damaged)?;
        let (grey, scale) = shrunk(on_white(image))?;
        let mut upright = DynamicImage::from(grey);
        upright.apply_orientation(orientation);
        let pyramid = Pyramid::new(upright.into_luma8());
        Ok(Self { pyramid, scale })
    }

    pub(crate) fn of_grey(grey: GrayImage) -> Result<Self, PhotoError> {
        let (grey, scale) = shrunk(grey)?;
        let pyramid = Pyramid::new(grey);
        Ok(Self { pyramid, scale })
    }
}

pub(crate) fn format_of(start: &[u8]) -> Option<ImageFormat> {
    let format = image::guess_format(start).ok();
    format.filter(|own| matches!(own, ImageFormat::Jpeg | ImageFormat::Png))
}

/// What is transparent in a drawing is its paper.
fn on_white(image: DynamicImage) -> GrayImage {
    // Every phone's JPEG is of this kind, and the general conversion takes as long as decoding it.
    if let Some(colours) = image.as_rgb8() {
        let mut grey = GrayImage::new(image.width(), image.height());
        for (grey, &colour) in grey.iter_mut().zip(colours.as_chunks().0) {
            let [red, green, blue] = colour.map(u16::from);
            *grey = ((red * 54 + green * 183 + blue * 19) >> 8) as u8;
        }
        return grey;
    }
    let image = image.into_luma_alpha8();
    GrayImage::from_fn(image.width(), image.height(), |x, y| {
        let [grey, alpha] = image.get_pixel(x, y).0.map(u16::from);
        [(255 - (255 - grey) * alpha / 255) as u8].into()
    })
}

fn shrunk(mut grey: GrayImage) -> Result<(GrayImage, f32), PhotoError> {
    let mut scale = 1.0;
    while grey.width().min(grey.height()) >= 32 {
        if grey.len() <= WORKING_PIXELS && grey.width().max(grey.height()) <= WORKING_SIDE {
            return Ok((grey, scale));
        }
        (grey, scale) = (halve(&grey), scale * 2.0);
    }
    Err(PhotoError::NoGrid)
}
