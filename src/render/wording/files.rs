//! Why a file could not be read or written.

use std::io::{self, ErrorKind};

use super::reading::limit_passed;
use crate::language::say;
use crate::ruling::Cause;
use crate::source::Foreign;
use crate::{Encoding, Language};

pub(crate) fn read_failure(cause: &Cause, language: Language) -> String {
    match cause {
        Cause::Io(error) => io_failure(error, language),
        Cause::Foreign(foreign) => foreign_file(*foreign, language),
        #[cfg(feature = "photo")]
        Cause::Photo(error) => error.message(language),
        &Cause::Limit(limit, line) => limit_passed(limit, line, language),
        Cause::TooLong(most) => {
            let mib = most >> 20;
            say!(
                language,
                "текст больше {mib} МиБ — это предел для переписывания; разделите файл на части (morboy check читает его и целиком)",
                "the text passes the limit of {mib} MiB for rewriting; split the file (morboy check reads it whole)"
            )
        }
        Cause::Garbled(guess) => {
            let guess = guess.name();
            let mut others = vec!["windows-1251", "cp866", "koi8-r", "utf-8"];
            others.retain(|own| Encoding::for_label(own).is_some_and(|own| own.name() != guess));
            let (first, others) = (others[0], others[1..].join(", "));
            say!(
                language,
                "в кодировке {guess}, на которую похож файл, партия не читается; укажите верную, например --encoding {first} (бывают ещё {others})",
                "no game can be read in {guess}, which this file seems to be in; name the right encoding, as in --encoding {first} (others are {others})"
            )
        }
        Cause::Empty => say!(language, "файл пуст", "the file is empty"),
        Cause::NoGame => say!(
            language,
            "здесь нет партии: ни флота, ни выстрелов (образец записи печатает morboy new)",
            "there is no game here: no fleet and no shots (morboy new prints a record to fill in)"
        ),
    }
}

fn io_failure(error: &io::Error, language: Language) -> String {
    let kind = error.kind();
    say!(
        language,
        match kind {
            ErrorKind::NotFound => "нет такого файла или папки" / "there is no such file or folder",
            ErrorKind::PermissionDenied => "нет прав доступа" / "permission is denied",
            ErrorKind::IsADirectory =>
                "это папка, а нужен файл" / "this is a folder, and a file is needed",
            ErrorKind::NotADirectory =>
                "в пути вместо папки стоит файл" / "the path has a file where a folder should be",
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded =>
                "на диске нет места" / "the disk is full",
            ErrorKind::ReadOnlyFilesystem =>
                "на этот диск нельзя записывать" / "the disk is read-only",
            // The kind for a loop of links has no stable name yet.
            _ if format!("{kind:?}") == "FilesystemLoop" =>
                "ссылки ведут по кругу" / "the links form a loop",
            _ => "ошибка ввода-вывода ({error})" / "input or output failed ({error})",
        }
    )
}

fn foreign_file(foreign: Foreign, language: Language) -> String {
    say!(
        language,
        match foreign {
            Foreign::OldOffice =>
                "это документ Word или Excel старого образца (.doc, .xls); пересохраните его как .docx или .xlsx"
                    / "this is an old Word or Excel document (.doc, .xls); save it as .docx or .xlsx",
            Foreign::RichText =>
                "это документ RTF; сохраните его как обычный текст (.txt)"
                    / "this is an RTF document; save it as plain text (.txt)",
            Foreign::Pdf =>
                "это PDF; скопируйте из него текст и сохраните как .txt"
                    / "this is a PDF; copy its text and save that as .txt",
            Foreign::Picture =>
                "это картинка; наберите то, что на ней написано, и сохраните как текст (.txt)"
                    / "this is a picture; type what it shows and save that as text (.txt)",
            Foreign::WebPage =>
                "это веб-страница, а не выгрузка из Telegram; скопируйте из неё текст и сохраните как .txt"
                    / "this is a web page, not a Telegram export; copy its text and save that as .txt",
            Foreign::Archive =>
                "такой архив не открывается; распакуйте его и укажите файл с партией"
                    / "an archive of this kind cannot be opened; unpack it and name the record",
            Foreign::ArchiveWithoutChat =>
                "в архиве нет чата или их несколько; распакуйте его и укажите файл с партией"
                    / "the archive holds no chat, or several; unpack it and name the record",
            Foreign::ManyChats =>
                "это выгрузка всех чатов Telegram; выгрузите только тот, где шла игра («Экспорт истории чата»)"
                    / "this is an export of all Telegram chats; export only the one with the game (Export chat history)",
            Foreign::Json =>
                "это файл JSON, но не выгрузка чата из Telegram; нужна сама запись партии"
                    / "this is JSON, but not a Telegram chat's export; the record of the game itself is needed",
            Foreign::Damaged =>
                "файл повреждён или скопирован не до конца; сохраните или выгрузите его заново"
                    / "the file is damaged or cut short; save or export it again",
            Foreign::Encrypted =>
                "файл защищён паролем; сохраните копию без пароля"
                    / "the file is protected by a password; save a copy without one",
            Foreign::EmptyDocument =>
                "в документе нет текста; если партия в нём нарисована или сфотографирована, наберите её"
                    / "the document has no text; if the game is drawn or photographed in it, type it out",
            Foreign::Binary =>
                "это двоичный файл, а не текст; сохраните запись как обычный текст (.txt) или укажите кодировку, например --encoding utf-16le"
                    / "this is a binary file, not text; save the record as plain text (.txt) or name its encoding, as in --encoding utf-16le",
        }
    )
}
