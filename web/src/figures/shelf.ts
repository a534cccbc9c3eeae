/** The games, photos and armies that are kept for the real table, and a backup of them all. */
import { Refusal } from "../engine/library";
import type { NamedFile } from "../engine/types";
import { type HouseRules, listHouseRules, restoreHouseRules } from "../start/house";
import { erase, read, readAll, write } from "../storage/store";
import type { Tool } from "./types";

export interface KeptGame {
  id: string;
  tool: Tool;
  name: string;
  rules: string;
  turn: number;
  savedAt: number;
  save: string;
}

export interface Photo {
  id: string;
  game: string;
  turn: number;
  /** A data URL. */
  picture: string;
}

export interface KeptArmy {
  name: string;
  csv: string;
}

const BACKUP_FORMAT = "pikestaff-backup";
const BACKUP_VERSION = 1;

const gameKey = (id: string): string => `game:${id}`;
const photoKey = ({ game, id }: Photo): string => `photo:${game}:${id}`;
const armyKey = (name: string): string => `army:${name}`;

export function keepGame(game: KeptGame): Promise<void> {
  return write({ [gameKey(game.id)]: game });
}

export function findGame(id: string): Promise<KeptGame | undefined> {
  return read<KeptGame>(gameKey(id));
}

export async function listGames(): Promise<KeptGame[]> {
  return (await readAll<KeptGame>("game:")).sort((one, other) => other.savedAt - one.savedAt);
}

export async function discardGame(id: string): Promise<void> {
  await erase(gameKey(id), ...(await listPhotos(id)).map(photoKey));
}

export function keepPhoto(photo: Photo): Promise<void> {
  return write({ [photoKey(photo)]: photo });
}

export function listPhotos(game: string): Promise<Photo[]> {
  return readAll<Photo>(`photo:${game}:`);
}

export function discardPhoto(photo: Photo): Promise<void> {
  return erase(photoKey(photo));
}

/** An army of the same name but other units is kept too, under a numbered name. */
export async function keepArmy({ name, csv }: KeptArmy): Promise<void> {
  for (let number = 1; ; number++) {
    const own = number === 1 ? name : `${name} (${number})`;
    const kept = await read<KeptArmy>(armyKey(own));
    if (!kept || kept.csv === csv) {
      return write({ [armyKey(own)]: { name: own, csv } });
    }
  }
}

export function listArmies(): Promise<KeptArmy[]> {
  return readAll<KeptArmy>("army:");
}

export function discardArmy(name: string): Promise<void> {
  return erase(armyKey(name));
}

interface Backup {
  format: string;
  version: number;
  games: KeptGame[];
  photos: Photo[];
  armies: KeptArmy[];
  house_rules: HouseRules[];
}

export async function writeBackup(): Promise<string> {
  const backup: Backup = {
    format: BACKUP_FORMAT,
    version: BACKUP_VERSION,
    games: await listGames(),
    photos: await readAll<Photo>("photo:"),
    armies: await listArmies(),
    house_rules: await listHouseRules(),
  };
  return JSON.stringify(backup);
}

const SHAPES = {
  games: {
    id: "string",
    tool: "string",
    name: "string",
    rules: "string",
    turn: "number",
    savedAt: "number",
    save: "string",
  },
  photos: { id: "string", game: "string", turn: "number", picture: "string" },
  armies: { name: "string", csv: "string" },
  house_rules: { format: "string", name: "string" },
};

function checkParts(file: string, backup: Record<string, unknown>): void {
  for (const [part, shape] of Object.entries(SHAPES)) {
    const list = backup[part];
    if (!Array.isArray(list)) {
      throw new Refusal(`${file}: ${part}: must be a list`);
    }
    for (const [index, item] of list.entries()) {
      const wrong = Object.entries(shape).find(([key, type]) => typeof item?.[key] !== type);
      if (wrong) {
        throw new Refusal(`${file}: ${part}[${index}].${wrong[0]}: must be a ${wrong[1]}`);
      }
    }
  }
}

/** Null for a file that does not claim to be one. */
export function readBackup({ name, contents }: NamedFile): Backup | null {
  const text = typeof contents === "string" ? contents : new TextDecoder().decode(contents);
  if (!text.slice(0, 200).includes(BACKUP_FORMAT)) {
    return null;
  }
  let backup: Backup & Record<string, unknown>;
  try {
    backup = JSON.parse(text);
  } catch (error) {
    throw new Refusal(`${name}: the backup is damaged: ${(error as Error).message}`);
  }
  if (backup.version !== BACKUP_VERSION) {
    throw new Refusal(`${name}: this backup is version ${backup.version}, from a later release`);
  }
  checkParts(name, backup);
  const foreign = backup.photos.findIndex(({ picture }) => !picture.startsWith("data:image/"));
  if (foreign >= 0) {
    throw new Refusal(`${name}: photos[${foreign}].picture: must be a picture`);
  }
  return backup;
}

/** It adds to what is here. A game that has been played on since the backup stays as it is. */
export async function restoreBackup(backup: Backup): Promise<void> {
  for (const game of backup.games) {
    if (((await findGame(game.id))?.savedAt ?? 0) < game.savedAt) {
      await keepGame(game);
    }
  }
  for (const army of backup.armies) {
    await keepArmy(army);
  }
  for (const house of backup.house_rules) {
    await restoreHouseRules(house);
  }
  await Promise.all(backup.photos.map(keepPhoto));
}
