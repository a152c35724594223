//! The open sockets. At a limit a newcomer takes the place of the one that is needed least, so that
//! holding sockets open keeps nobody out.
//!
//! Seats cost little, so a flood can hold those too. They therefore keep at most three quarters of
//! an address's sockets from the rest, and beyond that a newcomer pays a toll and outranks those
//! that have not.

use std::{
    collections::{BTreeMap, HashMap},
    hash::Hash,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Instant,
};

use noughts_online::Refusal;
use tokio::sync::oneshot;

use crate::rooms::{
    Limits,
    allowance::{Allowance, Barrier, Caller, LEAST_BITS},
    request::Network,
    store::SecretHash,
};

#[derive(Clone)]
pub struct Sockets(Arc<Mutex<Open>>);

struct Open {
    limits: Limits,
    admitted: u64,
    /// Oldest first.
    all: BTreeMap<u64, Entry>,
    by_network: Tally<Network>,
    seated_by_network: Tally<Network>,
    by_seat: Tally<SecretHash>,
    /// Raises the toll for an address that keeps paying it.
    payments: Allowance<Network>,
}

struct Entry {
    network: Network,
    /// The secret, while that holds a seat.
    seat: Option<SecretHash>,
    has_paid: bool,
    /// Dropping it tells the socket to close.
    _lease: oneshot::Sender<()>,
}

/// Counts as one socket until it is dropped, or has to give way.
pub struct Permit {
    sockets: Sockets,
    id: u64,
    seat: Option<SecretHash>,
    owes_toll: bool,
}

impl Sockets {
    pub fn new(limits: Limits) -> Sockets {
        Sockets(Arc::new(Mutex::new(Open {
            limits,
            admitted: 0,
            all: BTreeMap::new(),
            by_network: Tally::default(),
            seated_by_network: Tally::default(),
            by_seat: Tally::default(),
            payments: Allowance::new(limits.connections_per_address, Refusal::TooManyConnections),
        })))
    }

    /// With the permit comes what ends when it has to give way. `None` if a limit is 0.
    pub fn admit(&self, network: Network) -> Option<(Permit, oneshot::Receiver<()>)> {
        let mut open = self.open();
        let crowded = if open.by_network.of(network) >= open.limits.connections_per_address {
            Some(network)
        } else if open.all.len() >= open.limits.connections as usize {
            Some(*open.by_network.0.iter().max_by_key(|it| it.1)?.0)
        } else {
            None
        };
        let owes_toll = crowded == Some(network) && open.surplus_of_seats(network) >= 0;
        if let Some(crowded) = crowded {
            open.oust_one_of(crowded)?;
        }
        let ((_lease, ousted), id, seat) = (oneshot::channel(), open.admitted, None);
        open.admitted += 1;
        open.all.insert(
            id,
            Entry {
                network,
                seat,
                has_paid: false,
                _lease,
            },
        );
        open.by_network.add(network);
        let sockets = self.clone();
        Some((
            Permit {
                sockets,
                id,
                seat,
                owes_toll,
            },
            ousted,
        ))
    }

    fn open(&self) -> MutexGuard<'_, Open> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Open {
    fn surplus_of_seats(&self, network: Network) -> i64 {
        i64::from(self.seated_by_network.of(network))
            - i64::from(self.by_network.of(network)) * 3 / 4
    }

    /// Of a kind, a seat's second socket goes first, then one that has not paid, and then the oldest.
    fn oust_one_of(&mut self, network: Network) -> Option<()> {
        let is_seated = self.surplus_of_seats(network) > 0;
        let is_of_the_kind = |it: &Entry| it.network == network && it.seat.is_some() == is_seated;
        let worth = |it: &Entry| {
            (
                it.seat.is_some_and(|seat| self.by_seat.of(seat) == 1),
                it.has_paid,
            )
        };
        let kind = self.all.iter().filter(|it| is_of_the_kind(it.1));
        let (&id, _) = kind.min_by_key(|it| worth(it.1))?;
        self.remove(id)
    }

    fn remove(&mut self, id: u64) -> Option<()> {
        self.set_seat(id, None)?;
        self.by_network.subtract(self.all.remove(&id)?.network);
        Some(())
    }

    fn set_seat(&mut self, id: u64, seat: Option<SecretHash>) -> Option<()> {
        let entry = self.all.get_mut(&id)?;
        if let Some(old) = std::mem::replace(&mut entry.seat, seat) {
            self.by_seat.subtract(old);
            self.seated_by_network.subtract(entry.network);
        }
        if let Some(new) = seat {
            self.by_seat.add(new);
            self.seated_by_network.add(entry.network);
        }
        Some(())
    }
}

impl Permit {
    /// It must pass this before its hello is answered.
    pub fn settle(&self, Caller { network, paid }: Caller) -> Result<(), Barrier> {
        if self.owes_toll {
            if paid < LEAST_BITS {
                let (refusal, toll) = (Refusal::TooManyConnections, Some(LEAST_BITS));
                return Err(Barrier { refusal, toll });
            }
            let mut open = self.sockets.open();
            open.payments.check(network, paid, Instant::now())?;
            open.payments.take(network, Instant::now());
            open.all.entry(self.id).and_modify(|it| it.has_paid = true);
        }
        Ok(())
    }

    pub fn set_seat(&mut self, seat: Option<SecretHash>) {
        if std::mem::replace(&mut self.seat, seat) != seat {
            self.sockets.open().set_seat(self.id, seat);
        }
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        self.sockets.open().remove(self.id);
    }
}

/// It forgets a key that is down to none.
struct Tally<Key>(HashMap<Key, u32>);

impl<Key> Default for Tally<Key> {
    fn default() -> Self {
        Tally(HashMap::new())
    }
}

impl<Key: Hash + Eq> Tally<Key> {
    fn of(&self, key: Key) -> u32 {
        self.0.get(&key).copied().unwrap_or(0)
    }

    fn add(&mut self, key: Key) {
        *self.0.entry(key).or_default() += 1;
    }

    fn subtract(&mut self, key: Key) {
        if let Some(count @ 2..) = self.0.remove(&key) {
            self.0.insert(key, count - 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use noughts_online::Secret;
    use tokio::sync::oneshot::error::TryRecvError;

    use super::*;

    /// Each socket is its address and its seat, with 0 for none. It pays if it is asked, and takes its
    /// seat. Returns those that paid, and those that gave way.
    fn outcome(sockets: &[(u32, u8)]) -> [Vec<usize>; 2] {
        let all = Sockets::new(Limits {
            connections: 5,
            connections_per_address: 4,
            ..Limits::DEFAULT
        });
        let admit = |&(address, seat): &(u32, u8)| {
            let network = Network::of(Ipv4Addr::from_bits(address).into());
            let (mut permit, ousted) = all.admit(network).unwrap();
            let has_paid = permit.settle(Caller { network, paid: 0 }).is_err();
            permit
                .settle(Caller {
                    network,
                    paid: u8::MAX,
                })
                .unwrap();
            permit.set_seat((seat > 0).then(|| SecretHash::of(&Secret::from_random([seat; 16]))));
            (permit, ousted, has_paid)
        };
        let mut open: Vec<_> = sockets.iter().map(admit).collect();
        let payers = (0..sockets.len()).filter(|&it| open[it].2).collect();
        let is_ousted = |&it: &usize| open[it].1.try_recv() == Err(TryRecvError::Closed);
        let ousted = (0..sockets.len()).filter(is_ousted).collect();
        drop(open);
        let left = all.open();
        assert!(
            left.by_network.0.is_empty()
                && left.seated_by_network.0.is_empty()
                && left.by_seat.0.is_empty()
        );
        [payers, ousted]
    }

    fn at_one_address(seats: &[u8]) -> [Vec<usize>; 2] {
        outcome(&Vec::from_iter(seats.iter().map(|&seat| (1, seat))))
    }

    #[test]
    fn watchers_and_second_sockets_give_way_before_a_seats_only_one() {
        assert_eq!(at_one_address(&[1, 0, 0, 0, 2, 3]), [vec![], vec![1, 2]]);
        assert_eq!(
            at_one_address(&[1, 2, 2, 2, 3, 4]),
            [vec![4, 5], vec![1, 2]]
        );
    }

    #[test]
    fn seats_leave_room_for_newcomers_and_whoever_has_paid_outlasts_the_rest() {
        let ousted = vec![0, 1, 5, 6];
        assert_eq!(
            at_one_address(&[1, 2, 3, 4, 5, 0, 0, 6]),
            [vec![4, 5, 6, 7], ousted]
        );
    }

    #[test]
    fn at_the_limit_on_all_the_busiest_address_gives_way() {
        assert_eq!(
            outcome(&[(1, 0), (2, 1), (2, 2), (2, 0), (2, 0), (3, 0)]),
            [vec![], vec![3]]
        );
    }
}
