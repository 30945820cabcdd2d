//! Back-propagation and Adam, for the layers of `photo::network`.

use fastrand::Rng;

use crate::photo::network::{LANES, LAYERS, Layer, QUANTUM, Weights};
use crate::samples::Truth;

const DECAY: f32 = 0.03;

/// One output's weights, with its bias last, and what is known of how they should change.
struct Unit {
    weights: Vec<f32>,
    slope: Vec<f32>,
    mean: Vec<f32>,
    square: Vec<f32>,
}

pub struct Learner {
    units: [Vec<Unit>; LAYERS.len()],
    /// The same weights, as the network lays them out.
    weights: Weights,
}

impl Learner {
    pub fn new(rng: &mut Rng) -> Self {
        let mut unit = |layer: Layer| {
            let most = (6.0 / layer.window() as f32).sqrt();
            let weights = (0..layer.window()).map(|_| (rng.f32() * 2.0 - 1.0) * most);
            let [slope, mean, square] = [(); 3].map(|()| vec![0.0; layer.window() + 1]);
            Unit {
                weights: weights.chain([0.0]).collect(),
                slope,
                mean,
                square,
            }
        };
        let units = LAYERS.map(|layer| (0..layer.outputs).map(|_| unit(layer)).collect());
        Self {
            weights: laid_out(&units),
            units,
        }
    }

    /// Adds one sample to the slopes, and gives its loss.
    pub fn study(&mut self, patch: Vec<f32>, truth: &Truth) -> f32 {
        let mut values = vec![patch];
        for (at, layer) in LAYERS.iter().enumerate() {
            values.push(layer.apply(&self.weights[at], &values[at]));
        }
        let (loss, mut errors) = loss(&values[LAYERS.len()], truth);
        // A sample that is already right teaches next to nothing.
        if loss < 0.004 {
            return loss;
        }
        for (at, layer) in LAYERS.iter().enumerate().rev() {
            errors = back(*layer, &mut self.units[at], &values[at], &errors);
        }
        loss
    }

    pub fn step(&mut self, rate: f32) {
        for unit in self.units.iter_mut().flatten() {
            let moments = unit.mean.iter_mut().zip(&mut unit.square);
            for ((weight, slope), (mean, square)) in
                unit.weights.iter_mut().zip(&mut unit.slope).zip(moments)
            {
                // The tiny terms keep a dead unit's numbers from going subnormal, which is slow.
                let slope = std::mem::take(slope) + 1e-12;
                *mean += (slope - *mean) * 0.1;
                *square += (slope * slope - *square) * 0.005;
                *weight -= rate * (*mean / (square.sqrt() + 1e-6) + *weight * DECAY);
            }
        }
        self.weights = laid_out(&self.units);
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let weights = self.weights.iter().flatten().flatten();
        weights
            .flat_map(|own| ((own / QUANTUM).round() as i16).to_le_bytes())
            .collect()
    }
}

fn laid_out(layers: &[Vec<Unit>; LAYERS.len()]) -> Weights {
    let rows = |units: &[Unit]| {
        let bias = units[0].weights.len() - 1;
        let row = |at: usize| std::array::from_fn(|lane| units[lane].weights[at]);
        Vec::from_iter([bias].into_iter().chain(0..bias).map(row))
    };
    layers
        .iter()
        .map(|units| units.chunks(LANES).flat_map(rows).collect())
        .collect()
}

/// The cross-entropy of the outputs, and its slope by each.
fn loss(output: &[f32], truth: &Truth) -> (f32, Vec<f32>) {
    let (mut slopes, most) = (
        vec![0.0; output.len()],
        output[..4].iter().copied().fold(f32::MIN, f32::max),
    );
    let odds = [0, 1, 2, 3].map(|at| (output[at] - most).max(-30.0).exp());
    let total: f32 = odds.iter().sum();
    let mut loss = -(odds[truth.mark] / total).ln();
    (0..4).for_each(|at| slopes[at] = odds[at] / total - f32::from(at == truth.mark));
    for (at, is_so) in (4..).zip([Some(truth.is_deck)].into_iter().chain(truth.hull)) {
        let Some(is_so) = is_so else { continue };
        let weight = if at == 4 { 0.7 } else { 0.4 };
        let slope = (1.0 + (-output[at].clamp(-15.0, 15.0)).exp()).recip() - f32::from(is_so);
        slopes[at] = slope * weight;
        loss -= (1.0 - slope.abs()).max(1e-7).ln() * weight;
    }
    (loss, slopes)
}

/// Adds to a layer's slopes, and gives the errors of its inputs.
fn back(layer: Layer, units: &mut [Unit], input: &[f32], errors: &[f32]) -> Vec<f32> {
    let mut earlier = vec![0.0; input.len()];
    let (mut places, mut window, mut blame) = (Vec::new(), Vec::new(), vec![0.0; layer.window()]);
    for (rows, errors) in layer.windows().zip(errors.chunks(layer.outputs)) {
        places.splice(.., rows);
        window.clear();
        (places.iter()).for_each(|row| window.extend_from_slice(&input[row.clone()]));
        blame.fill(0.0);
        for (unit, &error) in units.iter_mut().zip(errors).filter(|own| *own.1 != 0.0) {
            add(&mut unit.slope, &window, error);
            unit.slope[layer.window()] += error;
            if layer.inputs > 1 {
                add(&mut blame, &unit.weights, error);
            }
        }
        for (row, blame) in places.iter().zip(blame.chunks(layer.kernel * layer.inputs)) {
            add(&mut earlier[row.clone()], blame, 1.0);
        }
    }
    // A rectifier that was shut passes nothing back.
    (earlier.iter_mut().zip(input)).for_each(|(error, &value)| *error *= f32::from(value > 0.0));
    earlier
}

fn add(sums: &mut [f32], values: &[f32], factor: f32) {
    (sums.iter_mut().zip(values)).for_each(|(sum, value)| *sum += value * factor);
}
