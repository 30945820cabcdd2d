//! A small convolutional network that looks at one cell. `examples/train_marks` makes its weights.

use std::sync::LazyLock;

use super::ink::PATCH;

/// Outputs are worked out so many at a time.
pub(crate) const LANES: usize = 16;
/// A weight is stored as a multiple of this, in two bytes.
pub(crate) const QUANTUM: f32 = 1.0 / 2048.0;

/// A convolution with a stride of 2, followed by a rectifier unless it is the last.
#[derive(Clone, Copy)]
pub(crate) struct Layer {
    pub(crate) side: usize,
    pub(crate) inputs: usize,
    pub(crate) kernel: usize,
    pub(crate) outputs: usize,
}

const fn layer(side: usize, inputs: usize, kernel: usize, outputs: usize) -> Layer {
    Layer {
        side,
        inputs,
        kernel,
        outputs,
    }
}

pub(crate) const LAYERS: [Layer; 5] = [
    layer(PATCH, 1, 4, 16),
    layer(18, 16, 4, 32),
    layer(8, 32, 4, 32),
    layer(3, 32, 3, 64),
    layer(1, 64, 1, 16),
];

/// Each layer's weights: for each [`LANES`] of its outputs, the biases and then a row for each input in a window.
pub(crate) type Weights = Vec<Vec<[f32; LANES]>>;

impl Layer {
    /// How many inputs an output depends on.
    pub(crate) const fn window(self) -> usize {
        self.kernel * self.kernel * self.inputs
    }

    /// For each place of the output, where each row of its window lies in the input.
    pub(crate) fn windows(
        self,
    ) -> impl Iterator<Item = impl Iterator<Item = std::ops::Range<usize>>> {
        let starts = move || (0..=self.side - self.kernel).step_by(2);
        let corners = starts().flat_map(move |y| starts().map(move |x| y * self.side + x));
        corners.map(move |corner| {
            let rows = (0..self.kernel).map(move |row| (corner + row * self.side) * self.inputs);
            rows.map(move |start| start..start + self.kernel * self.inputs)
        })
    }

    pub(crate) fn apply(self, weights: &[[f32; LANES]], input: &[f32]) -> Vec<f32> {
        let (mut output, mut window) = (Vec::new(), Vec::new());
        for rows in self.windows() {
            window.clear();
            rows.for_each(|row| window.extend_from_slice(&input[row]));
            for weights in weights.chunks(self.window() + 1) {
                let mut sums = weights[0];
                for (&value, row) in window.iter().zip(&weights[1..]) {
                    // A plain loop, which is several times faster than a zip in a debug build.
                    let mut lane = 0;
                    while lane < LANES {
                        sums[lane] += value * row[lane];
                        lane += 1;
                    }
                }
                output.extend(sums);
            }
        }
        if self.side > 1 {
            output.iter_mut().for_each(|value| *value = value.max(0.0));
        }
        output
    }
}

static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| {
    let (pairs, _) = include_bytes!("weights.bin").as_chunks();
    let weight = |pair| f32::from(i16::from_le_bytes(pair)) * QUANTUM;
    let mut rows = (pairs.as_chunks().0.iter()).map(|row: &[_; LANES]| row.map(weight));
    let count = |layer: Layer| (layer.window() + 1) * layer.outputs / LANES;
    Vec::from(LAYERS.map(|layer| rows.by_ref().take(count(layer)).collect()))
});

/// What the network makes of one cell, in log-odds.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Look {
    /// That it has no mark, a dot, a cross, or some other ink.
    pub(crate) marks: [f32; 4],
    /// That it is a deck.
    pub(crate) deck: f32,
    /// That a ship ends at each of its sides, clockwise from the top.
    pub(crate) hull: [f32; 4],
}

pub(crate) fn look(patch: Vec<f32>) -> Look {
    let layers = LAYERS.iter().zip(WEIGHTS.iter());
    let output = layers.fold(patch, |input, (layer, own)| layer.apply(own, &input));
    Look {
        marks: std::array::from_fn(|at| output[at]),
        deck: output[4],
        hull: std::array::from_fn(|at| output[5 + at]),
    }
}
