//! From bytes to text: encodings, documents and Markdown.

mod documents;
mod encodings;
mod markdown;
mod oversized;
mod packing;

const FLEETS: &str = "Правила: учебные\nФлот Лена: А1–Б1, Д4\nФлот Миша: Б2–В2, Д5\n";
