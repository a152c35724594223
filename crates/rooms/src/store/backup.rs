use std::{
    fs::{self, File},
    path::{self, Path},
};

use rusqlite::{Connection, OpenFlags};

use super::{DATABASE_FILE, StoreError};

/// Copies the database, as of one commit, to a new file. A server may be using it.
pub fn back_up(directory: &Path, copy: &Path) -> Result<(), StoreError> {
    let original = directory.join(DATABASE_FILE);
    fs::metadata(&original).map_err(StoreError::at(&original))?;
    let connection = Connection::open_with_flags(original, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    // SQLite gives some relative names a meaning of their own, such as `:memory:`.
    let copy = path::absolute(copy).map_err(StoreError::at(copy))?;
    File::create_new(&copy).map_err(StoreError::at(&copy))?;
    let name = copy.as_os_str().as_encoded_bytes();
    if let Err(error) = connection.execute("VACUUM INTO CAST(? AS TEXT)", [name]) {
        _ = fs::remove_file(&copy);
        return Err(error.into());
    }
    Ok(())
}
