//! Confines a hand-in's build and its runs, with Linux's Landlock.
//!
//! Landlock allows by path, and denies the rest. So this works out the folders that the system and
//! the toolchains need, and leaves out those that hold the teacher's files.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use crate::source::toolchain_paths;

const SYSTEM: [&str; 16] = [
    "/bin",
    "/sbin",
    "/lib",
    "/lib32",
    "/lib64",
    "/usr",
    "/etc",
    "/nix/store",
    "/dev/random",
    "/dev/urandom",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/proc/stat",
    "/sys/devices/system",
    "/sys/fs/cgroup",
    "/sys/kernel/mm",
];
/// The variables that name folders which a toolchain reads.
const PATH_VARIABLES: [&str; 16] = [
    "PATH",
    "LD_LIBRARY_PATH",
    "LIBRARY_PATH",
    "CPATH",
    "C_INCLUDE_PATH",
    "CPLUS_INCLUDE_PATH",
    "CLASSPATH",
    "JAVA_HOME",
    "NODE_PATH",
    "PYTHONPATH",
    "PYTHONHOME",
    "VIRTUAL_ENV",
    "CONDA_PREFIX",
    "PYENV_ROOT",
    "RUSTUP_HOME",
    "LOCPATH",
];
const OTHER_VARIABLES: [&str; 8] = [
    "LANG",
    "LANGUAGE",
    "LC_ALL",
    "LC_CTYPE",
    "TZ",
    "OMP_NUM_THREADS",
    "PYENV_VERSION",
    "RUSTUP_TOOLCHAIN",
];
/// What a tool needs of a prefix that also holds other things, such as a home folder.
const PARTS_OF_A_PREFIX: [&str; 5] = ["bin", "lib", "lib64", "libexec", "include"];

/// Why hand-ins cannot be confined.
#[derive(Debug, thiserror::Error)]
pub enum SandboxError {
    /// The system has no Landlock, or one that is too old.
    #[error(
        "this system cannot confine a hand-in's files, which needs Linux 6.2 or later with Landlock"
    )]
    Unavailable,
    /// The first path was to be readable, and holds the second, which must not be.
    #[error("{} cannot be made readable, since it holds {}", .0.display(), .1.display())]
    HoldsPrivate(PathBuf, PathBuf),
}

/// What a confined program may read, and the variables that it gets.
#[derive(Clone, Debug)]
pub struct Sandbox {
    #[cfg_attr(not(target_os = "linux"), expect(dead_code))]
    readable: BTreeSet<PathBuf>,
    variables: Vec<(&'static str, OsString)>,
    warnings: Vec<String>,
}

impl Sandbox {
    /// One that can read the system, the toolchains and `readable`, and nothing in `private` or in
    /// the temporary folder.
    pub fn new(readable: &[PathBuf], private: &[PathBuf]) -> Result<Self, SandboxError> {
        let mut warnings = landlock::gaps()?;
        let private: Vec<_> = private.iter().map(|path| real_path(path)).collect();
        let shared = [Some(env::temp_dir()), env::home_dir()]
            .into_iter()
            .flatten()
            .map(|path| real_path(&path));
        let mut grants = Grants {
            paths: BTreeSet::new(),
            never_whole: shared.chain(private.clone()).collect(),
            private,
        };
        for path in readable.iter().map(|path| real_path(path)) {
            match grants.held_by(&path) {
                Some(held) => return Err(SandboxError::HoldsPrivate(path, held.clone())),
                None => _ = grants.paths.insert(path),
            }
        }
        SYSTEM.iter().for_each(|folder| grants.add_around_private(real_path(folder.as_ref())));
        let mut variables = Vec::new();
        for name in PATH_VARIABLES {
            let Some(value) = env::var_os(name) else { continue };
            // `lib/*` is Java's way to name a folder of jars.
            let folders = env::split_paths(&value)
                .map(|path| if path.ends_with("*") { path.with_file_name("") } else { path });
            for folder in
                folders.filter(|folder| folder.is_absolute()).map(|folder| real_path(&folder))
            {
                if let Some(held) = grants.add(folder.clone()) {
                    warnings.push(format!(
                        "{name} has {}, which holds {}, so a hand-in cannot use it",
                        folder.display(),
                        held.display()
                    ));
                }
            }
            variables.push((name, value));
        }
        let toolchains = toolchain_paths();
        for tool in toolchains.tools.iter().chain(env::current_exe().iter()) {
            grants.add_tool(tool);
            grants.add_tool(&real_path(tool));
        }
        for folder in toolchains.folders {
            grants.add_prefix(&real_path(&folder));
        }
        variables.extend(
            OTHER_VARIABLES.into_iter().filter_map(|name| Some((name, env::var_os(name)?))),
        );
        variables.extend(toolchains.variables);
        Ok(Self { readable: grants.paths, variables, warnings })
    }

    /// What this system cannot prevent, and the tools that a hand-in cannot reach, as sentences.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// Confines a command. It may write in the `writable` folders, of which the first is its home,
    /// and may also read `own`.
    pub(crate) fn confine(
        &self,
        command: &mut Command,
        writable: &[&Path],
        own: Option<&Path>,
    ) -> io::Result<()> {
        let home = writable[0].join(".nqueens-home");
        fs::create_dir_all(&home)?;
        command
            .env_clear()
            .envs(self.variables.iter().cloned())
            .env("HOME", &home)
            .env("TMPDIR", &home)
            .env("CARGO_NET_OFFLINE", "true");
        landlock::restrict(self, command, writable, own)
    }
}

/// The paths that may be read.
struct Grants {
    paths: BTreeSet<PathBuf>,
    private: Vec<PathBuf>,
    /// Those, and the folders that hold anything at all: the home and the temporary folder.
    never_whole: Vec<PathBuf>,
}

impl Grants {
    fn held_by(&self, folder: &Path) -> Option<&PathBuf> {
        self.never_whole.iter().find(|path| path.starts_with(folder))
    }

    /// Adds a path, or returns what it holds that must stay hidden.
    fn add(&mut self, path: PathBuf) -> Option<PathBuf> {
        let is_inside = |private: &&PathBuf| path.starts_with(private);
        let held = self.held_by(&path).or(self.private.iter().find(is_inside)).cloned();
        self.paths.extend(held.is_none().then_some(path));
        held
    }

    /// Adds a system folder, or else all of it but the way to what it must not show.
    fn add_around_private(&mut self, folder: PathBuf) {
        if !self.never_whole.contains(&folder) && self.add(folder.clone()).is_some() {
            let entries = fs::read_dir(folder).into_iter().flatten().flatten();
            entries
                .filter(|entry| !entry.path().is_symlink())
                .for_each(|entry| self.add_around_private(entry.path()));
        }
    }

    /// Adds a tool's file, and the prefix above its folder if that is `bin` or a version manager's.
    fn add_tool(&mut self, tool: &Path) {
        self.add(real_path(tool));
        if let Some(folder) =
            tool.parent().filter(|folder| folder.ends_with("bin") || folder.ends_with("shims"))
        {
            self.add_prefix(&real_path(&folder.join("..")));
        }
    }

    fn add_prefix(&mut self, prefix: &Path) {
        // These two also hold keys and tokens.
        let holds_other_things = prefix.ends_with(".local") || prefix.ends_with(".cargo");
        if holds_other_things || self.add(prefix.into()).is_some() {
            PARTS_OF_A_PREFIX.iter().for_each(|part| _ = self.add(real_path(&prefix.join(part))));
        }
    }
}

/// The path without links, as far as it exists.
fn real_path(path: &Path) -> PathBuf {
    let whole = std::path::absolute(path).unwrap_or_else(|_| path.into());
    let resolved = |folder: &Path| {
        Some(
            folder
                .canonicalize()
                .ok()?
                .join(whole.strip_prefix(folder).ok()?)
                .components()
                .collect(),
        )
    };
    whole.ancestors().find_map(resolved).unwrap_or_else(|| whole.clone())
}

#[cfg(target_os = "linux")]
mod landlock {
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::path::Path;
    use std::process::Command;

    use landlock::{
        ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
        RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
    };

    use super::{Sandbox, SandboxError};

    /// Older versions let a program truncate any file.
    const OLDEST: ABI = ABI::V3;
    const NEWEST: ABI = ABI::V6;

    pub(super) fn gaps() -> Result<Vec<String>, SandboxError> {
        let strict = || Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
        let files = strict().handle_access(AccessFs::from_all(OLDEST)).and_then(Ruleset::create);
        files.map_err(|_| SandboxError::Unavailable)?;
        let gaps = [
            (
                strict().handle_access(AccessNet::from_all(NEWEST)).is_err(),
                "from using TCP, which needs Linux 6.7",
            ),
            (
                strict().scope(Scope::Signal).is_err(),
                "from sending signals to other programs, which needs Linux 6.12",
            ),
        ];
        let gaps = gaps.into_iter().filter(|(is_gap, _)| *is_gap);
        Ok(gaps.map(|(_, gap)| format!("this system cannot keep a hand-in {gap}")).collect())
    }

    #[expect(unsafe_code, reason = "system calls between fork and exec")]
    pub(super) fn restrict(
        sandbox: &Sandbox,
        command: &mut Command,
        writable: &[&Path],
        own: Option<&Path>,
    ) -> io::Result<()> {
        let (all, read) = (AccessFs::from_all(NEWEST), AccessFs::from_read(NEWEST));
        let use_files = AccessFs::ReadFile | AccessFs::WriteFile | AccessFs::Truncate;
        let make = || -> Result<_, RulesetError> {
            Ruleset::default()
                .handle_access(all)?
                .handle_access(AccessNet::from_all(NEWEST))?
                .scope(Scope::from_all(NEWEST))?
                .create()?
                .add_rules(path_beneath_rules(&sandbox.readable, read))?
                .add_rules(path_beneath_rules(own, read))?
                .add_rules(path_beneath_rules(
                    writable,
                    all & !(AccessFs::MakeBlock | AccessFs::MakeChar),
                ))?
                .add_rules(path_beneath_rules(["/dev/null", "/dev/zero"], use_files))?
                // Python's `multiprocessing` keeps its locks there. The folder cannot be listed.
                .add_rules(path_beneath_rules(
                    ["/dev/shm"],
                    use_files | AccessFs::MakeReg | AccessFs::RemoveFile,
                ))
        };
        let mut ruleset = Some(make().map_err(io::Error::other)?);
        let restrict = move || match ruleset.take().map(|ruleset| ruleset.restrict_self()) {
            Some(Ok(_)) => Ok(()),
            _ => Err(io::ErrorKind::PermissionDenied.into()),
        };
        // SAFETY: the rules are made before the fork. After it, the child only calls `prctl` and
        // `landlock_restrict_self`, which allocate nothing and take no lock.
        unsafe { command.pre_exec(restrict) };
        Ok(())
    }
}

#[cfg(not(target_os = "linux"))]
mod landlock {
    use super::{Command, Path, Sandbox, SandboxError, io};

    pub(super) fn gaps() -> Result<Vec<String>, SandboxError> {
        Err(SandboxError::Unavailable)
    }

    pub(super) fn restrict(
        _: &Sandbox,
        _: &mut Command,
        _: &[&Path],
        _: Option<&Path>,
    ) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}
