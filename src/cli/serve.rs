//! `serve`, and the host's commands, which also work while it runs.

use std::net::{IpAddr, SocketAddr};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use clap::value_parser;

use super::environment;
use super::output::{Align, Failure, Outcome, note, print_line, to_stdout, write_table};
use crate::club::home_folder;
use crate::club::records::{Account, Invitee, Records};
use crate::domain::ids::Name;
use crate::serve::{self, Limits, Options, Started};
use crate::session::clock::{date_and_time, seconds_of};
use crate::store::files::shown;
use crate::store::rules_file::{self, Base};

/// Host a world that friends join with ssh
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  robot-arena serve                          only for this machine
  robot-arena serve --listen 0.0.0.0:2222    for friends on other machines
  robot-arena serve invite Ada               prints the line to send to Ada")]
pub struct Args {
    #[command(subcommand)]
    command: Option<HostCommand>,
    /// Where to listen; 0.0.0.0:2222 lets other machines connect
    #[arg(long, value_name = "ADDR:PORT", default_value = "127.0.0.1:2222")]
    listen: SocketAddr,
    /// The name or address that invitations give [default: the server's own]
    #[arg(long, value_parser = host_name, global = true)]
    host: Option<String>,
    /// The folder of accounts, tables and the host key [default: `server`, beside your saves]
    #[arg(long, value_name = "DIR", global = true)]
    data: Option<PathBuf>,
    /// Let in anyone, under their ssh user name, without an invitation
    #[arg(long)]
    open: bool,
    /// A rules file for new tables: a Career's if it has a `career` table, else Classic's
    #[arg(long, value_name = "FILE")]
    rules: Option<PathBuf>,
    /// Connections in all
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = value_parser!(u32).range(1..))]
    max_connections: u32,
    /// Connections from one address
    #[arg(long, value_name = "N", default_value_t = 16, value_parser = value_parser!(u32).range(1..))]
    max_per_address: u32,
    /// Connections that are still logging in [default: a quarter of --max-connections, and at least 50]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    max_logins: Option<u32>,
    /// Accounts, after which only the invited get one
    #[arg(long, value_name = "N", default_value_t = 5000)]
    max_accounts: u32,
    /// Time to log in
    #[arg(long, value_name = "TIME", default_value = "2m", value_parser = span)]
    login_time: Duration,
    /// Time without a key, after which a connection is closed
    #[arg(long, value_name = "TIME", default_value = "1h", value_parser = span)]
    idle_time: Duration,
    /// Time for which a client may stop reading
    #[arg(long, value_name = "TIME", default_value = "30s", value_parser = span)]
    stall_time: Duration,
}

#[derive(clap::Subcommand)]
enum HostCommand {
    /// Print the ssh line that lets one person in, once
    Invite {
        /// Their name in the game
        name: Name,
        /// How long it lasts
        #[arg(long, value_name = "TIME", default_value = "7days", value_parser = span)]
        expires: Duration,
        /// For someone who has an account and lost its key or passphrase; the old ones stop working
        #[arg(long)]
        again: bool,
    },
    /// List the accounts, and the invitations that are still open
    #[command(visible_alias = "list")]
    Accounts,
    /// Shut an account out, and keep its games
    Ban { name: Name },
    /// Let a banned account back in
    Unban { name: Name },
    /// Delete an account with its own games and its records, or withdraw an invitation
    Remove { name: Name },
}

fn span(text: &str) -> Result<Duration, &'static str> {
    const YEAR: Duration = Duration::from_secs(366 * 24 * 3600);
    let span = humantime::parse_duration(text).ok().filter(|span| !span.is_zero() && *span <= YEAR);
    span.ok_or("give a time of up to a year, such as 30s, 10m, 2h or 7days")
}

/// It ends up in a line that friends paste into a shell.
fn host_name(text: &str) -> Result<String, &'static str> {
    let is_a_name = text.starts_with(|first: char| first.is_ascii_alphanumeric())
        && text.chars().all(|letter| letter.is_ascii_alphanumeric() || ".-_".contains(letter));
    if is_a_name || text.parse::<IpAddr>().is_ok() {
        Ok(text.to_owned())
    } else {
        Err("give a name such as arena.example.org, or an IP address, without a port")
    }
}

pub fn run(mut args: Args) -> Outcome {
    let data = match args.data.take() {
        Some(folder) => folder,
        None => environment::home()?.saves_dir().with_file_name("server"),
    };
    match args.command.take() {
        None => host(args, data),
        Some(command) => command.run(&data, args.host),
    }
}

fn host(args: Args, data: PathBuf) -> Outcome {
    let rules = args.rules.map(|file| rules_file::load_over(Base::AsTheFileSays, Some(&file))).transpose()?;
    let limits = Limits {
        connections: args.max_connections,
        per_address: args.max_per_address,
        logins: args.max_logins.unwrap_or((args.max_connections / 4).max(50)),
        accounts: args.max_accounts,
        login_time: args.login_time,
        idle_time: args.idle_time,
        stall_time: args.stall_time,
    };
    let folder = shown(&data);
    let announce = |Started { listening, address, fingerprint }| {
        let way_in = match args.open {
            true => format!("Anyone may come in: {}", address.line("NAME")),
            false => {
                "Only the invited get in. In another terminal, run `robot-arena serve invite NAME`.".into()
            }
        };
        // The server is of use even if nobody reads this.
        let _ = to_stdout(|out| {
            writeln!(
                out,
                "Listening on {listening}\nHost key: ED25519 {fingerprint}\nData: {folder}\n{way_in}"
            )?;
            if listening.ip().is_loopback() {
                writeln!(
                    out,
                    "Only this machine can connect. For others, add --listen 0.0.0.0:{}",
                    listening.port()
                )?;
            }
            Ok(())
        });
    };
    let options = Options { listen: args.listen, host: args.host, data, is_open: args.open, rules, limits };
    Ok(serve::run(options, announce)?)
}

impl HostCommand {
    fn run(self, data: &Path, host: Option<String>) -> Outcome {
        let is_new = !Records::exist_in(data);
        if is_new && !matches!(self, Self::Invite { .. }) {
            return Err(Failure::new(format_args!(
                "no server has used {}. Name its folder with --data.",
                shown(data)
            )));
        }
        let records =
            Records::open(data).map_err(|error| Failure::new(format_args!("in {}, {error}", shown(data))))?;
        let now = seconds_of(SystemTime::now());
        let done = match self {
            Self::Invite { name, expires, again } => {
                let account = if again { Some(account_named(&records, &name)?) } else { None };
                if let (Some(namesake), false) = (records.account_named(&name)?, again) {
                    let mend =
                        "Choose another name, or add --again if they have lost their key or passphrase.";
                    return Err(Failure::new(format_args!(
                        "{} has an account already. {mend}",
                        namesake.name
                    )));
                }
                let code = records.invite(
                    account.as_ref().map_or(Invitee::Newcomer(&name), Invitee::LockedOut),
                    now,
                    expires,
                )?;
                let mut address = records.address()?;
                address.host = host.unwrap_or(address.host);
                if is_new {
                    note(format_args!(
                        "No server has used {} yet. Start one with that as its --data.",
                        shown(data)
                    ));
                } else if address.host.parse().is_ok_and(|host: IpAddr| host.is_loopback()) {
                    note(format_args!(
                        "This line works only on this machine. For others, start the server with --listen 0.0.0.0:{}.",
                        address.port
                    ));
                }
                address.line(code)
            }
            Self::Accounts => return list(&records, now),
            Self::Ban { name } => set_banned(&records, &name, true)? + " is banned.",
            Self::Unban { name } => set_banned(&records, &name, false)? + " may come in again.",
            Self::Remove { name } => remove(&records, &name, data)?,
        };
        print_line(done)
    }
}

fn account_named(records: &Records, name: &Name) -> Result<Account, Failure> {
    let unknown = || {
        Failure::new(format_args!("no account is called {name}. `robot-arena serve accounts` lists them."))
    };
    records.account_named(name)?.ok_or_else(unknown)
}

fn set_banned(records: &Records, name: &Name, is_banned: bool) -> Result<String, Failure> {
    let account = account_named(records, name)?;
    records.set_banned(account.id, is_banned)?;
    Ok(account.name.to_string())
}

fn remove(records: &Records, name: &Name, data: &Path) -> Result<String, Failure> {
    if records.account_named(name)?.is_none() && records.withdraw(name)? {
        return Ok(format!("The invitation for {name} is withdrawn."));
    }
    let account = account_named(records, name)?;
    records.remove(account.id)?;
    let home = home_folder(data, account.id);
    match std::fs::remove_dir_all(&home) {
        Err(error) if error.kind() != std::io::ErrorKind::NotFound => Err(Failure::new(format_args!(
            "{} is removed, but {} could not be deleted: {error}.",
            account.name,
            shown(&home)
        ))),
        _ => Ok(format!("{} is removed.", account.name)),
    }
}

fn list(records: &Records, now: i64) -> Outcome {
    let date = |seconds: i64| {
        let time = SystemTime::UNIX_EPOCH.checked_add(Duration::from_secs(seconds.unsigned_abs()));
        time.and_then(date_and_time).map_or_else(String::new, |(date, _)| date)
    };
    let accounts = records.listings()?.into_iter().map(|one| {
        let state =
            if one.account.is_banned { "banned".into() } else { format!("joined {}", date(one.joined_at)) };
        let passphrase = if one.has_passphrase { "yes" } else { "no" };
        [
            one.account.id.to_string(),
            one.account.name.to_string(),
            one.keys.to_string(),
            passphrase.into(),
            state,
        ]
    });
    let invited = records.open_invitations(now)?.into_iter().map(|one| {
        let id = one.account.map_or_else(String::new, |id| id.to_string());
        [
            id,
            one.name.to_string(),
            String::new(),
            String::new(),
            format!("invited until {}", date(one.expires_at)),
        ]
    });
    let rows: Vec<_> = accounts.chain(invited).collect();
    let columns = [
        ("Account", Align::Right),
        ("Name", Align::Left),
        ("Keys", Align::Right),
        ("Passphrase", Align::Left),
        ("State", Align::Left),
    ];
    to_stdout(|out| Ok(write_table(out, columns, &rows)?))
}
