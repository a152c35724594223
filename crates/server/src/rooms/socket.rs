//! One visitor's socket, from hello to close.

use std::{convert::Infallible, future::ready, time::Duration};

use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use noughts_online::{Code, Denial, Refusal, Reply, Request, Toll};
use tokio::{
    sync::oneshot,
    time::{Instant, sleep_until, timeout},
};

use crate::rooms::{
    Config,
    allowance::{Barrier, Caller},
    game_thread::{GameThreadHandle, Match, Resolved, Visit},
    limit_log::LimitLog,
    request::Network,
    sockets::Permit,
    store::SecretHash,
    token_bucket::TokenBucket,
};

const BURST_SECONDS: u32 = 4;
const CLOSING_TIME: Duration = Duration::from_secs(1);

enum End {
    Gone,
    Refused(Refusal),
}

impl From<Refusal> for End {
    fn from(refusal: Refusal) -> End {
        End::Refused(refusal)
    }
}

impl From<Barrier> for End {
    fn from(barrier: Barrier) -> End {
        End::Refused(barrier.refusal)
    }
}

struct Socket {
    inner: WebSocket,
    network: Network,
    messages: TokenBucket,
    heartbeat: Duration,
    beat_at: Instant,
    unanswered_beats: u8,
    /// What came while a toll was being paid, to be answered after.
    put_off: Vec<Request>,
    limit_log: LimitLog,
}

pub async fn serve(
    inner: WebSocket,
    permit: Option<(Permit, oneshot::Receiver<()>)>,
    network: Network,
    games: &GameThreadHandle,
    config: &Config,
    limit_log: &LimitLog,
) {
    let burst = (config.limits.messages_per_second).saturating_mul(BURST_SECONDS);
    let period = Duration::from_secs(BURST_SECONDS.into());
    let mut socket = Socket {
        inner,
        network,
        messages: TokenBucket::new(burst, period, Instant::now().into()),
        heartbeat: config.heartbeat,
        beat_at: Instant::now(),
        unanswered_beats: 0,
        put_off: Vec::new(),
        limit_log: limit_log.clone(),
    };
    let end = match permit {
        Some((permit, ousted)) => tokio::select! {
            Err(end) = socket.converse(games, permit) => end,
            _ = ousted => Refusal::TooManyConnections.into(),
        },
        None => Refusal::TooManyConnections.into(),
    };
    _ = timeout(CLOSING_TIME, socket.close(end)).await;
}

impl Socket {
    async fn converse(
        &mut self,
        games: &GameThreadHandle,
        mut permit: Permit,
    ) -> Result<Infallible, End> {
        let first = timeout(self.patience(), self.receive()).await;
        let Request::Hello { secret, target, .. } = first.map_err(|_| End::Gone)?? else {
            return Err(Refusal::Malformed.into());
        };
        let secret = SecretHash::of(&secret);
        self.paying(|caller| ready(permit.settle(caller))).await?;
        let resolve = |caller| games.resolve(caller, secret, target.clone());
        let code = match self.paying(resolve).await? {
            Resolved::Code(code) => code,
            Resolved::Seeking(found) => self.seek(found).await?,
        };
        let mut visit = (self.paying(|caller| Visit::begin(games, caller, secret, code))).await?;
        self.send_news(&mut visit).await?;

        loop {
            for request in std::mem::take(&mut self.put_off) {
                self.answer(request, &mut visit).await?;
            }
            permit.set_seat(visit.is_seated().then_some(secret));
            let quick = (visit.quick_heartbeat).map(|it| Duration::from_millis(it.into()));
            let next_beat = self.beat_at + quick.unwrap_or(self.heartbeat);
            tokio::select! {
                request = self.receive() => self.answer(request?, &mut visit).await?,
                is_open = visit.changed() => match is_open {
                    true => self.send_news(&mut visit).await?,
                    false => return Err(End::Gone),
                },
                () = sleep_until(next_beat) => self.beat().await?,
            }
        }
    }

    /// Waits for a stranger who wants the same game.
    async fn seek(&mut self, mut found: Match) -> Result<Code, End> {
        self.send(Reply::Seeking).await?;
        loop {
            let next_beat = self.beat_at + self.heartbeat;
            tokio::select! {
                code = &mut found => return Ok(code.unwrap_or(Err(Refusal::Unavailable.into()))?),
                request = self.receive() => match request? {
                    Request::Alive => {}
                    Request::Sync => self.send(Reply::Seeking).await?,
                    _ => return Err(Refusal::Malformed.into()),
                },
                () = sleep_until(next_beat) => self.beat().await?,
            }
        }
    }

    /// Asks again after each toll, as that may have risen while it was being paid.
    async fn paying<T, Asked: Future<Output = Result<T, Barrier>>>(
        &mut self,
        ask: impl Fn(Caller) -> Asked,
    ) -> Result<T, End> {
        let (network, mut paid) = (self.network, 0);
        loop {
            match ask(Caller { network, paid }).await {
                Err(Barrier {
                    refusal,
                    toll: Some(bits),
                }) => {
                    self.limit_log.note_refusal(refusal);
                    let collected = timeout(self.patience(), self.collect(bits)).await;
                    collected.map_err(|_| End::Gone)??;
                    paid = bits;
                }
                answer => return Ok(answer?),
            }
        }
    }

    async fn collect(&mut self, bits: u8) -> Result<(), End> {
        let salt = rand::random();
        self.send(Reply::Toll(Toll { salt, bits })).await?;
        loop {
            match self.receive().await? {
                Request::Pay(coin) if (Toll { salt, bits }).is_paid_by(coin) => return Ok(()),
                Request::Pay(_) => return Err(Refusal::Malformed.into()),
                request => self.put_off.push(request),
            }
        }
    }

    async fn answer(&mut self, request: Request, visit: &mut Visit) -> Result<(), End> {
        let answer = match request {
            Request::Hello { .. } | Request::Pay(_) => return Err(Refusal::Malformed.into()),
            Request::Alive => return Ok(()),
            Request::Ready(after) => return Ok(visit.set_ready(after).await?),
            Request::Look(round) => return Ok(visit.look(round).await?),
            Request::Sync => {
                visit.refresh().await?;
                return self.send_news(visit).await;
            }
            Request::Games(player) => {
                let games = visit.games_of(player).await?;
                Reply::Games { player, games }
            }
            Request::Act(action) => {
                (visit.act(action).await?).map_or_else(Reply::Objection, |_| Reply::Done)
            }
            Request::Order(order) => {
                let verdict = self.paying(|caller| visit.order(caller, order.clone()));
                (verdict.await?).map_or_else(Reply::Denial, |()| Reply::Done)
            }
        };
        if answer == Reply::Denial(Denial::Full) {
            self.limit_log.note("players in a tournament");
        }
        self.send_news(visit).await?;
        self.send(answer).await
    }

    async fn beat(&mut self) -> Result<(), End> {
        if self.unanswered_beats == 2 {
            return Err(End::Gone);
        }
        (self.beat_at, self.unanswered_beats) = (Instant::now(), self.unanswered_beats + 1);
        self.send(Reply::Heartbeat).await
    }

    /// For a hello, a toll and a write.
    fn patience(&self) -> Duration {
        self.heartbeat * 5 / 2
    }

    async fn receive(&mut self) -> Result<Request, End> {
        loop {
            let message = self.inner.recv().await.ok_or(End::Gone)?;
            if !self.messages.take(Instant::now().into()) {
                return Err(Refusal::TooManyMessages.into());
            }
            match message {
                Ok(Message::Text(text)) => {
                    self.unanswered_beats = 0;
                    return Ok(Request::read(&text)?);
                }
                Ok(Message::Ping(_) | Message::Pong(_)) => {}
                Ok(Message::Close(_)) => return Err(End::Gone),
                // If the error was the network's, the refusal goes nowhere.
                Ok(Message::Binary(_)) | Err(_) => return Err(Refusal::Malformed.into()),
            }
        }
    }

    async fn send_news(&mut self, visit: &mut Visit) -> Result<(), End> {
        for text in visit.news() {
            self.send_text(text).await?;
        }
        Ok(())
    }

    async fn send(&mut self, reply: Reply) -> Result<(), End> {
        self.send_text(reply.write().into()).await
    }

    /// A slow reader holds up only this task, and then skips to the latest snapshot.
    async fn send_text(&mut self, text: Utf8Bytes) -> Result<(), End> {
        match timeout(self.patience(), self.inner.send(Message::Text(text))).await {
            Ok(Ok(())) => Ok(()),
            _ => Err(End::Gone),
        }
    }

    async fn close(mut self, end: End) {
        if let End::Refused(refusal) = end {
            self.limit_log.note_refusal(refusal);
            _ = self.send(Reply::Refusal(refusal)).await;
        }
        _ = self.inner.send(Message::Close(None)).await;
        // Closing with unread input would reset the connection, and could lose the refusal.
        while let Some(Ok(_)) = self.inner.recv().await {}
    }
}
