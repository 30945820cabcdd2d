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

/// Each sheet is its cells, by their addresses.
pub fn xlsx(sheets: &[&[(&str, &str)]]) -> Vec<u8> {
    const KINDS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |id: usize, kind: &str, target: &str| {
        format!(r#"<Relationship Id="r{id}" Type="{KINDS}/{kind}" Target="{target}"/>"#)
    };
    let cell = |(at, text): &(&str, &str)| {
        format!(r#"<row><c r="{at}" t="inlineStr"><is><t>{text}</t></is></c></row>"#)
    };
    let (mut list, mut links, mut members) = (String::new(), String::new(), Vec::new());
    for (id, cells) in sheets.iter().enumerate() {
        list += &format!(r#"<sheet name="s{id}" sheetId="{id}" r:id="r{id}"/>"#);
        links += &link(id, "worksheet", &format!("worksheets/{id}.xml"));
        let cells: String = cells.iter().map(cell).collect();
        let sheet = format!("<worksheet><sheetData>{cells}</sheetData></worksheet>");
        members.push((format!("xl/worksheets/{id}.xml"), sheet));
    }
    let related = |links: &str| format!("<Relationships>{links}</Relationships>");
    members.extend([
        (
            "_rels/.rels".into(),
            related(&link(0, "officeDocument", "xl/workbook.xml")),
        ),
        (
            "xl/workbook.xml".into(),
            format!(r#"<workbook xmlns:r="{KINDS}"><sheets>{list}</sheets></workbook>"#),
        ),
        ("xl/_rels/workbook.xml.rels".into(), related(&links)),
    ]);
    zip(&Vec::from_iter(
        members
            .iter()
            .map(|(name, text)| (name.as_str(), text.as_str())),
    ))
}
