export { eraseData } from './player-data/erase.js';
export { exportData, type DataOwner } from './player-data/export.js';
export { DataError, type DataErrorCode } from './player-data/file.js';
export { importData, type ImportReport } from './player-data/import.js';
