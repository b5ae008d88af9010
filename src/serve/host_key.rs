//! The key by which clients know this server again.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use rand::TryRng;
use rand::rngs::SysRng;
use russh::keys::PrivateKey;
use russh::keys::ssh_key::LineEnding;
use russh::keys::ssh_key::private::Ed25519Keypair;

pub const FILE: &str = "host-key";

/// A key that cannot be read is an error and is never replaced, since every friend's `ssh` would raise an alarm.
pub fn open(data: &Path) -> io::Result<PrivateKey> {
    let path = data.join(FILE);
    if !path.try_exists()? {
        let mut seed = [0; 32];
        SysRng.try_fill_bytes(&mut seed).map_err(io::Error::other)?;
        let key = PrivateKey::from(Ed25519Keypair::from_seed(&seed));
        // A temporary file is its owner's alone from the start.
        let mut draft = tempfile::NamedTempFile::new_in(data)?;
        draft.write_all(key.to_openssh(LineEnding::LF).map_err(io::Error::other)?.as_bytes())?;
        draft.as_file().sync_all()?;
        draft.persist(&path)?;
    }
    // A copy from a backup may have lost its mode.
    #[cfg(unix)]
    fs::set_permissions(&path, std::os::unix::fs::PermissionsExt::from_mode(0o600))?;
    let key = PrivateKey::from_openssh(fs::read(&path)?).map_err(io::Error::other)?;
    if key.is_encrypted() { Err(io::Error::other("it needs a passphrase")) } else { Ok(key) }
}
