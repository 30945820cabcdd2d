// Photos that are opened or dropped as files begin a new game in the sheets view.

import { say } from "../device/settings";
import { SEATS } from "../referee/cells";
import { about, referee } from "../referee/client";
import { game, inTurn } from "../state/desk";
import { complain } from "../state/notice";
import { openBeside } from "../state/shelf";
import { takePhoto } from "./album";

export const arePhotos = (files: File[]): boolean =>
  files.length > 0 && files.every(({ type }) => type.startsWith("image/"));

export async function openPhotos(files: File[]): Promise<void> {
  if (files.length > SEATS.length) {
    throw new Error(say("Выберите два снимка: по листку на игрока.", "Choose two photos: one of each player's sheet."));
  }
  const names: [string, string] = [say("Игрок 1", "Player 1"), say("Игрок 2", "Player 2")];
  openBeside(await referee.edit(about(""), [{ names }]), { address: "sheets/1" });
  for (const seat of SEATS) {
    await inTurn(() => {});
    const [file, shown] = [files[seat], game.peek()];
    if (file && shown) await takePhoto(shown, seat, file).catch(({ message }) => complain(`${file.name}: ${message}`));
  }
}
