//! One way to build a hand-in, in a copy of its own.

use std::fs;
use std::path::{Path, PathBuf};

use nqueens_core::Task;
use nqueens_external::{BuildError, Program, Workshop};
use walkdir::WalkDir;

use crate::call::Call;
use crate::kit::Kit;
use crate::language::{Plan, filled, run_own};
use crate::languages::is_c_family;
use crate::source::Source;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Recipe {
    /// The index of the source that starts it or has the function, if that is known.
    pub(crate) main: Option<usize>,
    pub(crate) call: Option<Call>,
    pub(crate) build: Option<Vec<String>>,
    pub(crate) command: Option<Vec<String>>,
    /// What to write in place of its fixed size.
    pub(crate) size: Option<usize>,
}

impl Recipe {
    /// The program, for no duty in particular.
    pub(crate) fn follow(&self, kit: &Kit) -> Result<Program, BuildError> {
        let mut sources = kit.sources.clone();
        if let Some((fixed, size)) = kit.fixed_size(self.main).zip(self.size) {
            sources[fixed.file] = fixed.edited(&kit.sources, size);
        }
        let workshop = Workshop::new(&kit.cancel)?;
        for (path, bytes) in &kit.hand_in.files {
            let source = sources.iter().find(|source| source.path == *path);
            copy_to(&workshop.path().join(path), source.map_or(bytes, |source| &source.bytes))?;
        }
        let main = self.main.map(|main| &sources[main]);
        let is_listed = |source: &&Source| {
            let is_akin = main.is_none_or(|main| {
                main.language.name == source.language.name
                    || is_c_family(main) && is_c_family(source)
            });
            is_akin && !source.is_header()
        };
        let listed: Vec<_> = sources.iter().filter(is_listed).map(Source::argument).collect();
        let ours = |build| {
            let unclear =
                || std::io::Error::other("its build made no {program}; --command says what to run");
            let main = main.ok_or_else(unclear)?;
            (main.language.build)(
                &Plan {
                    main,
                    sources: &sources,
                    call: self.call.as_ref(),
                    build,
                    cache: kit.cache.path(),
                },
                &workshop,
            )
        };

        let compiles_driver = self.call.is_some() && main.is_some_and(is_c_family);
        let own_build = self.build.as_deref().filter(|_| !compiles_driver);
        let scripts = executables(workshop.path());
        own_build.map_or(Ok(()), |build| run_own(build, &listed, &workshop))?;
        let mut made = executables(workshop.path());
        made.retain(|path| !scripts.contains(path));
        let (fixed, templates) = match (&self.command, &made[..]) {
            (Some(command), _) => {
                if own_build.is_none() && command.iter().any(|word| word.contains("{program}")) {
                    ours(None)?;
                }
                (Vec::new(), filled(command, &listed, &workshop))
            }
            (None, _) if self.call.is_some() => (ours(self.build.as_deref())?, Vec::new()),
            (None, _) if Path::new(&workshop.executable()).exists() => {
                (vec![workshop.executable()], Vec::new())
            }
            (None, [program]) => (vec![program.to_string_lossy().into()], Vec::new()),
            (None, _) if own_build.is_some() && main.is_some_and(is_c_family) => {
                return Err(std::io::Error::other(
                    "its build made no {program}; --command says what to run",
                )
                .into());
            }
            (None, _) => (ours(None)?, Vec::new()),
        };
        Ok(workshop.into_launch(fixed, templates, Task::All.into()))
    }
}

/// A script keeps its right to be run, which a zip or Windows may have taken.
fn copy_to(path: &Path, bytes: &[u8]) -> std::io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(path, bytes)?;
    #[cfg(unix)]
    if bytes.starts_with(b"#!") {
        fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
    }
    Ok(())
}

fn executables(folder: &Path) -> Vec<PathBuf> {
    let files = WalkDir::new(folder)
        .max_depth(3)
        .into_iter()
        .flatten()
        .filter(|entry| entry.file_type().is_file());
    files
        .map(walkdir::DirEntry::into_path)
        .filter(|path| Workshop::tool(&[&path.to_string_lossy()]).is_ok())
        .collect()
}
