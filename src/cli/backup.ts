import { backUp } from '../store/backup.ts';

export function backup(databasePath: string, file: string): void {
  backUp(databasePath, file);
  console.log(`${databasePath} is backed up to ${file}.`);
}
