use std::{
    fs::{self, File, TryLockError},
    io::{self, BufRead, BufReader, BufWriter, ErrorKind, Write},
    path::{Path, PathBuf},
};

use noughts_board::trim;
use noughts_league::{League, Plan, Record, Report};

const PLAN: &str = "league.json";
const GAMES: &str = "games.jsonl";
const REPORT: &str = "index.html";
const STANDINGS: &str = "standings.csv";
const LOCK: &str = ".lock";

/// Where a league is kept. Whenever the process is killed, the games there are of the plan there.
pub struct Directory {
    path: PathBuf,
    _lock: File,
}

impl Directory {
    pub fn open(path: &Path) -> Result<Directory, String> {
        let name = path.display();
        let mut files = [GAMES, REPORT, STANDINGS].into_iter();
        if !path.join(PLAN).exists()
            && let Some(file) = files.find(|it| path.join(it).exists())
        {
            return Err(format!(
                "{name} has {file} in it, but no {PLAN}, so that is not a league's to replace: choose another --out"
            ));
        }
        let unusable = |error| format!("could not write to {name}: {error}");
        let lock = fs::create_dir_all(path).and_then(|()| File::create(path.join(LOCK)));
        let lock = lock.map_err(unusable)?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => Err(format!("another league is playing in {name}")),
            // Some network drives have no locks.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Directory {
                path: path.to_owned(),
                _lock: lock,
            }),
        }
    }

    /// The league that was begun here, if one was.
    pub fn read(&self) -> Result<Option<League>, String> {
        let [plan, games] = [PLAN, GAMES].map(|it| self.path.join(it));
        let unreadable = |path: &Path, cause| format!("could not read {}: {cause}", path.display());
        let text = match fs::read_to_string(&plan) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            text => text.map_err(|error| error.to_string()),
        };
        let league = text.and_then(|text| League::new(Plan::read(&text)?));
        let mut league = league.map_err(|cause| unreadable(&plan, cause))?;
        match File::open(&games) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            Err(error) => Err(error.to_string()),
            Ok(file) => read_games(BufReader::new(file), &mut league),
        }
        .map_err(|cause| unreadable(&games, cause))?;
        Ok(Some(league))
    }

    /// Stores a league that is about to be played, and returns what adds a game to it.
    pub fn begin(
        &self,
        plan: Plan,
        earlier: Option<League>,
    ) -> io::Result<(League, impl FnMut(&Record) -> io::Result<()> + use<>)> {
        let league = match earlier {
            Some(mut earlier) => {
                // First, so that no game is ever stored under a plan that it was not played by.
                earlier.keep_only_games_of(&plan);
                self.write_games(&earlier)?;
                earlier.carry_on(plan)
            }
            None => League::new(plan),
        };
        let league = league.map_err(io::Error::other)?;
        self.replace(PLAN, |file| {
            Ok(serde_json::to_writer_pretty(file, league.plan())?)
        })?;
        self.write_games(&league)?;

        let path = self.path.join(GAMES);
        let mut file = File::options().append(true).open(&path)?;
        let add = move |record: &Record| {
            // In one write, so that a kill leaves all of the line or none.
            let line = serde_json::to_string(record)? + "\n";
            file.write_all(line.as_bytes()).map_err(naming(&path))
        };
        Ok((league, add))
    }

    /// Returns the page's path.
    pub fn publish(&self, report: &Report) -> io::Result<PathBuf> {
        self.write_games(report.league)?;
        self.replace(REPORT, |file| report.write(file))?;
        self.replace(STANDINGS, |file| {
            file.write_all(report.standings.to_csv().as_bytes())
        })?;
        Ok(self.path.join(REPORT))
    }

    fn write_games(&self, league: &League) -> io::Result<()> {
        self.replace(GAMES, |file| {
            league.records().try_for_each(|record| {
                serde_json::to_writer(&mut *file, record)?;
                file.write_all(b"\n")
            })
        })
    }

    /// The file is either as it was or wholly new.
    fn replace(
        &self,
        name: &str,
        write: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>,
    ) -> io::Result<()> {
        let [path, draft] = [name, &format!(".{name}.new")].map(|it| self.path.join(it));
        let written = File::create(&draft).and_then(|file| {
            let mut file = BufWriter::new(file);
            write(&mut file)?;
            file.into_inner()?.sync_all()?;
            fs::rename(&draft, &path)
        });
        (written.inspect_err(|_| _ = fs::remove_file(&draft))).map_err(naming(&path))
    }
}

fn naming(path: &Path) -> impl Fn(io::Error) -> io::Error {
    move |error| {
        let cause = format!("could not write {}: {error}", path.display());
        io::Error::new(error.kind(), cause)
    }
}

fn read_games(mut file: impl BufRead, league: &mut League) -> Result<(), String> {
    let mut bytes = Vec::new();
    for number in 1.. {
        bytes.clear();
        (file.read_until(b'\n', &mut bytes)).map_err(|error| error.to_string())?;
        let line = String::from_utf8_lossy(&bytes);
        let added = match trim(&line) {
            "" => Ok(()),
            line => league.add_line(line),
        };
        // If the last line is bad, a full disk or a power cut tore it, and its game is played
        // again. But lines that an editor has ended with CR alone must not be taken for one.
        if !bytes.ends_with(b"\n") && !trim(&line).contains('\r') {
            break;
        }
        added.map_err(|cause| {
            format!("line {number}: {cause}. Delete that line, and its game is played again")
        })?;
    }
    Ok(())
}
