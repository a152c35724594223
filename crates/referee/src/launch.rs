use std::{
    fmt, fs,
    io::{self, ErrorKind, Read},
    path::{Path, PathBuf},
    process::Command,
    time::Duration,
};

pub const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
const CHANGE_DIRECTORY: &str = if cfg!(windows) { "cd /d" } else { "cd" };

/// On a memory stick or a shared drive, every file is marked as executable.
const DOCUMENTS: [&str; 12] = [
    "csv", "doc", "docx", "html", "jpg", "json", "md", "pdf", "png", "txt", "xlsx", "zip",
];

/// How a program is started.
#[derive(Clone, Debug)]
pub enum Launch {
    Shell(String),
    /// No shell sees its name. It runs in its own folder, where its author keeps what it reads.
    File {
        /// The words before it, if it needs an interpreter.
        interpreter: &'static [&'static str],
        path: PathBuf,
    },
}

impl Launch {
    /// `None` if the file is not meant as a program.
    pub fn of_file(path: &Path) -> Option<Launch> {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        let interpreter: &[_] = match extension.to_str() {
            _ if !path.is_file() => return None,
            Some("py") => &[PYTHON],
            Some("js" | "cjs" | "mjs") => &["node"],
            // One that has only lost its permission should be told so, and not be passed over.
            _ if begins_as_a_program(path) => &[],
            Some(it) if DOCUMENTS.contains(&it) => return None,
            _ if is_executable(path) => &[],
            _ => return None,
        };
        // A bare name would be looked for on the PATH, and one with a hyphen taken for an option.
        let is_bare = path.parent() == Some(Path::new("")) && interpreter.is_empty();
        let path = match is_bare || path.to_string_lossy().starts_with('-') {
            true => Path::new(".").join(path),
            false => path.to_owned(),
        };
        Some(Launch::File { interpreter, path })
    }

    pub fn command(&self) -> io::Result<Command> {
        let mut command = match self {
            Launch::Shell(text) => shell(text),
            Launch::File { interpreter, path } => {
                let path = std::path::absolute(path)?;
                let mut words = interpreter.iter().map(Path::new).chain([&*path]);
                let mut command = Command::new(words.next().unwrap_or(&path));
                command.args(words);
                command.current_dir(path.parent().unwrap_or(&path));
                command
            }
        };
        // Python would otherwise keep its answers until it had a few thousand.
        command.env("PYTHONUNBUFFERED", "1");
        Ok(command)
    }

    /// Why the system would not run it.
    pub fn explain(&self, error: &io::Error) -> String {
        let Launch::File { interpreter, path } = self else {
            return error.to_string();
        };
        match (error.kind(), interpreter.first()) {
            _ if !path.exists() => error.to_string(),
            (ErrorKind::NotFound, Some(name)) => format!("{name} is not installed"),
            (ErrorKind::NotFound, None) => {
                "what its first line names was not found, or that line ends in CRLF".to_owned()
            }
            (ErrorKind::PermissionDenied, None) => {
                format!("it is not executable, which chmod +x {self} mends")
            }
            _ => error.to_string(),
        }
    }

    /// Whether a complaint names one of the files in the command, as an interpreter's does.
    pub fn is_named_in(&self, complaint: &str) -> bool {
        let text = match self {
            Launch::Shell(text) => text.clone(),
            Launch::File { path, .. } => path.to_string_lossy().into_owned(),
        };
        let mut names = text.split([' ', '"', '\'', '/', '\\']);
        let is_file = |name: &str| name.trim_matches('.').contains('.');
        // So Windows's shell names a command that it does not know.
        let unknown = format!("'{}'", text.split(' ').next().unwrap_or_default());
        complaint.starts_with(&unknown) || names.any(|it| is_file(it) && complaint.contains(it))
    }

    /// A shell command that starts it and sends it these lines, and may then keep its input open.
    pub fn with_input(&self, lines: &str, wait: Option<Duration>) -> String {
        let (program, input) = (self.as_one_command(), echo(lines));
        match wait.map(|it| it.as_secs_f64().ceil().max(1.0)) {
            Some(seconds) if cfg!(windows) => {
                format!("({input}& timeout {seconds} >nul)| {program}")
            }
            Some(seconds) => format!("( {input}; sleep {seconds} ) | {program}"),
            None => format!("{input}| {program}"),
        }
    }

    /// For the end of a pipe.
    fn as_one_command(&self) -> String {
        match self {
            Launch::Shell(text) if text.contains([';', '&', '|', '\n']) => format!("( {text} )"),
            Launch::File { interpreter, path }
                if let (Some(folder), Some(name)) = (path.parent(), path.file_name())
                    && !["", "."].map(Path::new).contains(&folder) =>
            {
                let path = Path::new(".").join(name);
                let within = Launch::File { interpreter, path };
                let folder = quoted(&folder.to_string_lossy());
                format!("( {CHANGE_DIRECTORY} {folder} && {within} )")
            }
            _ => self.to_string(),
        }
    }
}

/// As it would be typed in a shell.
impl fmt::Display for Launch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Launch::Shell(text) => f.write_str(text),
            Launch::File { interpreter, path } => {
                interpreter
                    .iter()
                    .try_for_each(|it| write!(f, "{} ", quoted(it)))?;
                f.write_str(&quoted(&path.to_string_lossy()))
            }
        }
    }
}

fn begins_as_a_program(path: &Path) -> bool {
    let mut start = [0; 4];
    let read = fs::File::open(path).and_then(|mut file| file.read_exact(&mut start));
    read.is_ok() && (start.starts_with(b"#!") || start == *b"\x7fELF")
}

#[cfg(unix)]
fn is_executable(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;

    (path.metadata()).is_ok_and(|it| it.permissions().mode() & 0o111 != 0)
}

#[cfg(windows)]
fn is_executable(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    (["exe", "com", "bat", "cmd"].iter()).any(|it| extension.eq_ignore_ascii_case(it))
}

#[cfg(unix)]
fn shell(text: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", text]);
    shell
}

#[cfg(windows)]
fn shell(text: &str) -> Command {
    use std::os::windows::process::CommandExt;

    let mut shell = Command::new("cmd");
    shell.arg("/C").raw_arg(text);
    shell
}

#[cfg(unix)]
fn quoted(word: &str) -> String {
    // Only a NUL cannot be quoted, and no path or question has one.
    shlex::try_quote(word).unwrap_or_default().into_owned()
}

#[cfg(windows)]
fn quoted(word: &str) -> String {
    match word.chars().all(char::is_alphanumeric) {
        true => word.to_owned(),
        false => format!("\"{word}\""),
    }
}

/// No question has a single quote or a backslash.
#[cfg(unix)]
fn echo(lines: &str) -> String {
    let words = String::from_iter(lines.lines().map(|line| format!("'{line}' ")));
    match lines.lines().count() {
        1 => format!("echo {words}"),
        _ => format!("printf '%s\\n' {words}"),
    }
}

#[cfg(windows)]
fn echo(lines: &str) -> String {
    let commands = Vec::from_iter(lines.lines().map(|line| format!("echo {line}")));
    format!("({})", commands.join("& "))
}
