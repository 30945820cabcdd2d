//! Streams games from the inputs through several threads, and hands on the results in order.

use std::collections::VecDeque;
use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{iter, thread};

use crossbeam_channel::{Receiver, Sender, bounded};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use morboy::{Game, Options, Ruling};

use super::help;
use super::inputs::Input;
use super::unread::Unread;

/// Games are passed between threads in batches of about this many bytes.
const BATCH_BYTES: usize = 64 << 10;
/// What a game counts for beyond its text, so that a batch of tiny games has a small report too.
const GAME_OVERHEAD: usize = 512;
/// A game larger than this may need tens of megabytes, so it is judged with no other beside it.
const HUGE_BYTES: usize = 64 << 10;
const MOST_JOBS: usize = 256;
/// A run shorter than this shows no progress bar.
const QUIET_TIME: Duration = Duration::from_secs(1);

#[derive(clap::Args, Debug)]
pub(super) struct JobArgs {
    #[arg(long, short, value_name = "N", help = help::text(
        "Сколько партий проверять одновременно; без этого параметра — по числу ядер",
        "How many games to judge at once; without it, one for each core",
    ))]
    jobs: Option<NonZeroUsize>,
}

/// What became of one game, or of a path that gave none.
pub(super) type Judged<T> = Result<T, Unread>;

/// A game with the name of its file.
type Unjudged = Judged<(Arc<str>, Game)>;
type Batch = Vec<Unjudged>;

/// Judges every game, turns each ruling into a `T` on a worker, and gives each to `take` in order.
pub(super) fn run<T: Send>(
    inputs: Vec<Judged<Input>>,
    options: &Options,
    jobs: &JobArgs,
    digest: impl Fn(&Ruling) -> T + Sync,
    mut take: impl FnMut(Vec<Judged<T>>) -> io::Result<()>,
) -> io::Result<()> {
    let progress = Progress::new(&inputs);
    let judge = |item: Unjudged| {
        let (name, game) = item?;
        let ruling = game.judge().map_err(|error| Unread::of(&name, error))?;
        Ok(ruling.as_ref().map(&digest))
    };
    let work =
        |batch: Batch| Vec::from_iter(batch.into_iter().map(judge).filter_map(Judged::transpose));
    let mut take = |judged| progress.beside(|| take(judged));
    let mut batches = batches(inputs, options, progress.bar.clone()).peekable();
    let first = batches.next().unwrap_or_default();
    let jobs = || {
        jobs.jobs
            .or_else(|| thread::available_parallelism().ok())
            .map_or(1, |jobs| jobs.get().min(MOST_JOBS))
    };
    let jobs = if batches.peek().is_some() { jobs() } else { 1 };
    let mut batches = [first].into_iter().chain(batches);
    thread::scope(|scope| {
        let (to_workers, from_reader) = bounded::<(Batch, Sender<Vec<Judged<T>>>)>(jobs * 3);
        let start_worker = |_: &usize| {
            let (from_reader, work) = (from_reader.clone(), &work);
            let serve = move || {
                from_reader
                    .iter()
                    .all(|(batch, reply)| reply.send(work(batch)).is_ok())
            };
            thread::Builder::new().spawn_scoped(scope, serve).is_ok()
        };
        // Where threads cannot be had, the work is done here.
        let workers = (0..jobs)
            .take_while(|_| jobs > 1)
            .take_while(start_worker)
            .count();
        if workers == 0 {
            return batches.try_for_each(|batch| take(work(batch)));
        }
        let mut pending: VecDeque<Receiver<Vec<Judged<T>>>> = VecDeque::new();
        loop {
            let batch = batches.next();
            let is_shared = batch
                .as_ref()
                .is_some_and(|batch| batch.iter().all(|item| bytes_of(item) <= HUGE_BYTES));
            while pending.len() > if is_shared { workers * 3 - 1 } else { 0 }
                && let Some(result) = pending.pop_front()
            {
                take(result.recv().map_err(io::Error::other)?)?;
            }
            match batch {
                None => return Ok(()),
                Some(batch) if !is_shared => take(work(batch))?,
                Some(batch) => {
                    let (reply, result) = bounded(1);
                    to_workers
                        .send((batch, reply))
                        .map_err(|_| io::Error::other("no worker is left"))?;
                    pending.push_back(result);
                }
            }
        }
    })
}

fn bytes_of(item: &Unjudged) -> usize {
    GAME_OVERHEAD + item.as_ref().map_or(0, |(_, game)| game.text().len())
}

fn games_of(
    input: Judged<Input>,
    options: &Options,
    bar: &ProgressBar,
) -> impl Iterator<Item = Unjudged> + use<> {
    let open = |input: Input| {
        let name: Arc<str> = input.name().into();
        let reader = input.open().map_err(|error| Unread::of(&name, error))?;
        let games = options
            .clone()
            .file_name(&name)
            .split(bar.wrap_read(reader));
        Ok(games.map(move |game| match game {
            Ok(game) => Ok((Arc::clone(&name), game)),
            Err(error) => Err(Unread::of(&name, error)),
        }))
    };
    let (games, unread) = match input.and_then(open) {
        Ok(games) => (Some(games), None),
        Err(unread) => (None, Some(Err(unread))),
    };
    games.into_iter().flatten().chain(unread)
}

fn batches(
    inputs: Vec<Judged<Input>>,
    options: &Options,
    bar: ProgressBar,
) -> impl Iterator<Item = Batch> {
    let mut games = inputs
        .into_iter()
        .flat_map(move |input| games_of(input, options, &bar));
    iter::from_fn(move || {
        let (mut batch, mut bytes) = (Batch::new(), 0);
        while bytes < BATCH_BYTES
            && let Some(item) = games.next()
        {
            bytes += bytes_of(&item);
            batch.push(item);
        }
        (!batch.is_empty()).then_some(batch)
    })
}

/// A bar on standard error, which appears once a run on a terminal has proved long.
struct Progress {
    bar: ProgressBar,
    started: Option<Instant>,
}

impl Progress {
    fn new(inputs: &[Judged<Input>]) -> Self {
        let started = io::stderr().is_terminal().then(Instant::now);
        let size = |input: &Input| Some(input.file()?.metadata().map_or(0, |own| own.len()));
        let total = started.and_then(|_| inputs.iter().flatten().map(size).sum());
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden());
        let template = total.map_or("{spinner} {elapsed_precise}", |_| "{wide_bar} {percent}%");
        if let Some(Ok(style)) = started.map(|_| ProgressStyle::with_template(template)) {
            bar.set_style(style);
        }
        Self { bar, started }
    }

    /// Runs something that may print, with the bar out of its way.
    fn beside<R>(&self, print: impl FnOnce() -> R) -> R {
        if self.bar.is_hidden()
            && self
                .started
                .is_some_and(|started| started.elapsed() > QUIET_TIME)
        {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.bar.suspend(print)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
