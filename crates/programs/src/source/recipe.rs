//! One way to build a hand-in, in a copy of its own.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use walkdir::WalkDir;

use crate::options::ProgramOptions;
use crate::program::Start;
use crate::source::build_folder::{BuildError, Folder};
use crate::source::builder::Builder;
use crate::source::call::Call;
use crate::source::file::SourceFile;
use crate::source::language::{BuildPlan, filled, run_own};
use crate::source::languages::is_c_family;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct BuildRecipe {
    /// The index of the source that starts it or has the function, if that is known.
    pub(crate) main: Option<usize>,
    pub(crate) call: Option<Call>,
    pub(crate) build: Option<Vec<String>>,
    pub(crate) command: Option<Vec<String>>,
    /// What to write in place of its fixed size.
    pub(crate) size: Option<usize>,
}

impl BuildRecipe {
    /// The whole program that starts from this file, as the options build and run it.
    pub(crate) fn of(options: &ProgramOptions, main: Option<usize>) -> Self {
        let (build, command) =
            (options.build.as_deref().cloned(), options.command.as_deref().cloned());
        Self { main, build, command, ..Self::default() }
    }

    /// Builds it, and says how it starts.
    pub(crate) fn follow(&self, builder: &Builder) -> Result<Start, BuildError> {
        let mut sources = builder.sources.clone();
        if let Some(size) = self.size
            && let Some(fixed) = builder.fixed_size(self.main)
        {
            sources[fixed.file] = fixed.edited(&builder.sources, size);
        }
        let folder = builder.cache.for_build()?;
        for (path, bytes) in &builder.hand_in.files {
            copy_to(&folder, path, bytes)?;
        }
        for source in &sources {
            // A script may import a notebook by its name.
            let script = source.path.strip_suffix(".ipynb").map(|stem| format!("{stem}.py"));
            let script = script.filter(|script| !builder.hand_in.files.contains_key(script));
            script
                .iter()
                .chain([&source.path])
                .try_for_each(|path| folder.write(path, &source.bytes))?;
        }
        let main = self.main.map(|main| &sources[main]);
        let is_listed = |source: &&SourceFile| {
            main.is_none_or(|main| main.builds_with(source)) && !source.is_header()
        };
        let listed: Vec<_> = sources.iter().filter(is_listed).map(SourceFile::argument).collect();
        let ours = |build| {
            let main = main.ok_or_else(no_program)?;
            (main.language.build)(
                &BuildPlan {
                    main,
                    sources: &sources,
                    call: self.call.as_ref(),
                    build,
                    cache: builder.cache.path(),
                },
                &folder,
            )
        };

        let compiles_driver = self.call.is_some() && main.is_some_and(is_c_family);
        let own_build = self.build.as_deref().filter(|_| !compiles_driver);
        let scripts = own_build.map(|_| executables(folder.path()));
        own_build.map_or(Ok(()), |build| run_own(build, &listed, &folder))?;
        let new_beside = |scripts: Vec<_>| {
            executables(folder.path()).into_iter().filter(move |path| !scripts.contains(path))
        };
        let made: Vec<_> = scripts.into_iter().flat_map(new_beside).collect();
        let (fixed, templates) = match (&self.command, &made[..]) {
            (Some(command), _) => {
                if own_build.is_none() && command.iter().any(|word| word.contains("{program}")) {
                    ours(None)?;
                }
                (Vec::new(), filled(command, &listed, &folder))
            }
            (None, _) if self.call.is_some() => (ours(self.build.as_deref())?, Vec::new()),
            (None, _) if Path::new(&folder.executable()).exists() => {
                (vec![folder.executable()], Vec::new())
            }
            (None, [program]) => (vec![program.to_string_lossy().into()], Vec::new()),
            (None, _) if own_build.is_some() && main.is_some_and(is_c_family) => {
                return Err(no_program());
            }
            (None, _) => (ours(None)?, Vec::new()),
        };
        Ok(Start { fixed, templates, folder: Some(Arc::new(folder)) })
    }
}

fn no_program() -> BuildError {
    BuildError::Unsuited(nqueens_judge::NotTriedReason::with_hint(
        "its build made no program",
        "--command says what to run",
    ))
}

/// A script keeps its right to be run, which a zip or Windows may have taken.
fn copy_to(folder: &Folder, path: &str, bytes: &[u8]) -> std::io::Result<()> {
    folder.write(path, bytes)?;
    #[cfg(unix)]
    if bytes.starts_with(b"#!") {
        std::fs::set_permissions(
            folder.path().join(path),
            std::os::unix::fs::PermissionsExt::from_mode(0o755),
        )?;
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
        .filter(|path| Folder::tool(&[&path.to_string_lossy()]).is_ok())
        .collect()
}
