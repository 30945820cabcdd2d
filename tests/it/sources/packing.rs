//! Small documents, made from their markup.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub fn zip(members: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in members {
        archive
            .start_file(*name, SimpleFileOptions::default())
            .unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

pub fn docx(body: &str) -> Vec<u8> {
    zip(&[(
        "word/document.xml",
        &format!("<w:document><w:body>{body}</w:body></w:document>"),
    )])
}

pub fn ods(rows: &str) -> Vec<u8> {
    let content =
        format!("<office:spreadsheet><table:table>{rows}</table:table></office:spreadsheet>");
    zip(&[
        ("META-INF/manifest.xml", "<manifest/>"),
        ("content.xml", &content),
    ])
}

/// A row of one cell, both repeated.
pub fn ods_block(text: &str, [columns, rows]: [usize; 2], columns_before: usize) -> String {
    format!(
        r#"<table:table-row table:number-rows-repeated="{rows}">
             <table:table-cell table:number-columns-repeated="{columns_before}"/>
             <table:table-cell table:number-columns-repeated="{columns}"><text:p>{text}</text:p></table:table-cell>
           </table:table-row>"#
    )
}

const KINDS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/// Each is its kind and its target, and is known by that.
fn links(all: &[(&str, &str)]) -> String {
    let link = |(kind, target): &(&str, &str)| {
        format!(r#"<Relationship Id="{target}" Type="{KINDS}/{kind}" Target="{target}"/>"#)
    };
    format!(
        "<Relationships>{}</Relationships>",
        String::from_iter(all.iter().map(link))
    )
}

pub fn docx_with(body: &str, styles: &str) -> Vec<u8> {
    zip(&[
        (
            "_rels/.rels",
            &links(&[("officeDocument", "/text/main.xml")]),
        ),
        (
            "text/_rels/main.xml.rels",
            &links(&[("styles", "looks.xml")]),
        ),
        ("text/main.xml", body),
        ("text/looks.xml", styles),
    ])
}

/// Each sheet is its cells, by their addresses.
pub fn xlsx(sheets: &[&[(&str, &str)]]) -> Vec<u8> {
    let cell = |(at, text): &(&str, &str)| {
        format!(r#"<row><c r="{at}" t="inlineStr"><is><t>{text}</t></is></c></row>"#)
    };
    let sheet = |cells: &&[_]| {
        format!(
            "<sheetData>{}</sheetData>",
            String::from_iter(cells.iter().map(cell))
        )
    };
    xlsx_of(&Vec::from_iter(sheets.iter().map(sheet)))
}

/// Each sheet is its markup, in which style 1 strikes out and style 2 paints.
pub fn xlsx_of(sheets: &[impl AsRef<str>]) -> Vec<u8> {
    const STYLES: &str = r#"<styleSheet><fonts><font/><font><strike/></font></fonts>
        <fills><fill><patternFill/></fill><fill><patternFill patternType="solid"><fgColor rgb="FF808080"/></patternFill></fill></fills>
        <cellXfs><xf fontId="0" fillId="0"/><xf fontId="1" fillId="0"/><xf fontId="0" fillId="1"/></cellXfs></styleSheet>"#;
    let names = Vec::from_iter((0..sheets.len()).map(|id| format!("worksheets/{id}.xml")));
    let mut members = vec![("xl/styles.xml".to_owned(), STYLES.to_owned())];
    let (mut list, mut parts) = (String::new(), vec![("styles", "styles.xml")]);
    for (id, (name, sheet)) in names.iter().zip(sheets).enumerate() {
        list += &format!(r#"<sheet name="s{id}" sheetId="{id}" r:id="{name}"/>"#);
        parts.push(("worksheet", name));
        members.push((
            format!("xl/{name}"),
            format!("<worksheet>{}</worksheet>", sheet.as_ref()),
        ));
    }
    let workbook = format!(r#"<workbook xmlns:r="{KINDS}"><sheets>{list}</sheets></workbook>"#);
    members.extend([
        (
            "_rels/.rels".into(),
            links(&[("officeDocument", "xl/workbook.xml")]),
        ),
        ("xl/workbook.xml".into(), workbook),
        ("xl/_rels/workbook.xml.rels".into(), links(&parts)),
    ]);
    zip(&Vec::from_iter(
        members.iter().map(|own| (own.0.as_str(), own.1.as_str())),
    ))
}
