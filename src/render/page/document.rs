//! What every page has round its body: a style, a script, and a policy that allows nothing else.

use base64::prelude::{BASE64_STANDARD, Engine};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use sha2::{Digest, Sha256};

use crate::Language;

pub(crate) struct Document<'a> {
    pub(crate) language: Language,
    pub(crate) title: &'a str,
    pub(crate) style: &'static str,
    pub(crate) script: Option<&'static str>,
}

impl Document<'_> {
    pub(crate) fn around(&self, body: Markup) -> String {
        // A browser hashes the text with plain line ends, whatever a checkout has made of them.
        let plain = |source: &str| source.replace('\r', "");
        let (style, script) = (plain(self.style), self.script.map(plain));
        let policy = format!(
            "default-src 'none'; style-src {}; script-src {}; img-src data:; \
             base-uri 'none'; form-action 'none'",
            hash(&style),
            script.as_deref().map_or("'none'".to_owned(), hash),
        );
        let page = html! {
            (DOCTYPE)
            html lang=(self.language.pick("ru", "en")) {
                head {
                    meta charset="utf-8";
                    meta http-equiv="Content-Security-Policy" content=(policy);
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (self.title) }
                    // Without an icon of its own, a browser asks for /favicon.ico.
                    link rel="icon" href="data:,";
                    style { (PreEscaped(style)) }
                }
                body {
                    (body)
                    @if let Some(script) = script { script type="module" { (PreEscaped(script)) } }
                }
            }
        };
        page.0 + "\n"
    }
}

fn hash(source: &str) -> String {
    format!(
        "'sha256-{}'",
        BASE64_STANDARD.encode(Sha256::digest(source))
    )
}
