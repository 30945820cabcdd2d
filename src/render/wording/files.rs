//! Why a file could not be read or written.

use std::io::{self, ErrorKind};

use crate::Language;
use crate::language::say;
use crate::record::Foreign;
use crate::ruling::Cause;

pub(crate) fn read_failure(cause: &Cause, language: Language) -> String {
    match cause {
        Cause::Io(error) => io_failure(error, language),
        Cause::Foreign(foreign) => foreign_file(*foreign, language).to_owned(),
        Cause::Empty => say!(language, "файл пуст", "the file is empty"),
        Cause::NoGame => say!(
            language,
            "здесь нет партии: ни флота, ни выстрелов (образец записи печатает morboy new)",
            "there is no game here: no fleet and no shots (morboy new prints a record to fill in)"
        ),
    }
}

pub(crate) fn io_failure(error: &io::Error, language: Language) -> String {
    let (russian, english) = match error.kind() {
        ErrorKind::NotFound => (
            "нет такого файла или папки",
            "there is no such file or folder",
        ),
        ErrorKind::PermissionDenied => ("нет прав доступа", "permission is denied"),
        ErrorKind::IsADirectory => (
            "это папка, а нужен файл",
            "this is a folder, and a file is needed",
        ),
        ErrorKind::NotADirectory => (
            "в пути вместо папки стоит файл",
            "the path has a file where a folder should be",
        ),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => {
            ("на диске нет места", "the disk is full")
        }
        ErrorKind::ReadOnlyFilesystem => {
            ("на этот диск нельзя записывать", "the disk is read-only")
        }
        // The kind for a loop of links has no stable name yet.
        kind if format!("{kind:?}") == "FilesystemLoop" => {
            ("ссылки ведут по кругу", "the links form a loop")
        }
        _ => {
            return say!(
                language,
                "ошибка ввода-вывода ({error})",
                "input or output failed ({error})"
            );
        }
    };
    language.pick(russian, english).to_owned()
}

fn foreign_file(foreign: Foreign, language: Language) -> &'static str {
    let (russian, english) = match foreign {
        Foreign::Word => (
            "это документ Word (.docx); выберите в Word «Сохранить как» → «Обычный текст (.txt)»",
            "this is a Word document (.docx); in Word choose Save As → Plain Text (.txt)",
        ),
        Foreign::Spreadsheet => (
            "это таблица Excel (.xlsx) или Calc (.ods); выберите «Сохранить как» → «CSV» и укажите новый файл",
            "this is an Excel (.xlsx) or Calc (.ods) spreadsheet; choose Save As → CSV and name the new file",
        ),
        Foreign::OldOffice => (
            "это документ Word или Excel (.doc, .xls); сохраните его как обычный текст (.txt) или CSV",
            "this is a Word or Excel document (.doc, .xls); save it as plain text (.txt) or CSV",
        ),
        Foreign::OpenDocument => (
            "это документ OpenDocument (.odt); сохраните его как обычный текст (.txt)",
            "this is an OpenDocument file (.odt); save it as plain text (.txt)",
        ),
        Foreign::RichText => (
            "это документ RTF; сохраните его как обычный текст (.txt)",
            "this is an RTF document; save it as plain text (.txt)",
        ),
        Foreign::Pdf => (
            "это PDF; скопируйте из него текст в Блокнот и сохраните как .txt",
            "this is a PDF; copy its text into a text editor and save it as .txt",
        ),
        Foreign::Picture => (
            "это картинка; наберите то, что на ней написано, и сохраните как текст (.txt)",
            "this is a picture; type what it shows and save that as text (.txt)",
        ),
        Foreign::Archive => (
            "это архив или сжатый документ (.zip, .docx, .xlsx); распакуйте его или сохраните как текст (.txt)",
            "this is an archive or a packed document (.zip, .docx, .xlsx); unpack it, or save it as text (.txt)",
        ),
        Foreign::Binary => (
            "это двоичный файл, а не текст; сохраните запись как обычный текст (.txt)",
            "this is a binary file, not text; save the record as plain text (.txt)",
        ),
    };
    language.pick(russian, english)
}
