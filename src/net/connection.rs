//! The socket, and the thread that serves it while the game draws or loads.

use super::client::Client;
use super::link::MAX_DATAGRAM_BYTES;
use super::message::{Departure, MAX_CHAT_CHARACTERS, Notice, ToHost};
use crate::formats::text::{plain_line, quoted};
use anyhow::{Context, Result};
use std::net::{IpAddr, SocketAddr, ToSocketAddrs, UdpSocket};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

pub const DEFAULT_PORT: u16 = 27202;
/// The endpoint's timers are looked at this often while nothing arrives.
const POLL_INTERVAL: Duration = Duration::from_millis(3);

/// The host or a guest, with no socket and no clock of its own. Times count from when it was made.
pub trait Endpoint: Send {
    fn client(&mut self) -> &mut Client;

    /// Returns the answer to a stranger, if there is one.
    fn receive(&mut self, from: SocketAddr, datagram: &[u8], now: Duration) -> Option<Vec<u8>>;

    fn update(&mut self, now: Duration, send: &mut dyn FnMut(SocketAddr, Vec<u8>));

    /// Whether its client has asked to leave, and the others have been told or given up on.
    fn has_left(&self) -> bool;
}

/// Reads an address or a machine's name, with or without a port.
pub fn resolve(text: &str) -> Result<SocketAddr> {
    let text = text.trim();
    let found = match text.trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(address) => (address, DEFAULT_PORT).to_socket_addrs().map(Vec::from_iter),
        Err(_) if text.contains(':') => text.to_socket_addrs().map(Vec::from_iter),
        Err(_) => (text, DEFAULT_PORT).to_socket_addrs().map(Vec::from_iter),
    };
    let fault = || format!("{} is no address, such as 192.168.1.5:{DEFAULT_PORT}", quoted(text));
    // A host listens on IPv4 unless it is told otherwise.
    found.with_context(fault)?.into_iter().min_by_key(SocketAddr::is_ipv6).with_context(fault)
}

struct Shared {
    socket: UdpSocket,
    started_at: Instant,
    endpoint: Mutex<Box<dyn Endpoint>>,
    has_received: Condvar,
    bytes_sent: AtomicUsize,
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Box<dyn Endpoint>> {
        self.endpoint.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A datagram that cannot be sent is lost like any other.
    fn send(&self, to: SocketAddr, datagram: &[u8]) {
        self.bytes_sent.fetch_add(self.socket.send_to(datagram, to).unwrap_or(0), Relaxed);
    }

    fn update(&self, endpoint: &mut dyn Endpoint) {
        endpoint.update(self.started_at.elapsed(), &mut |to, datagram| self.send(to, &datagram));
    }

    fn serve(&self) {
        let mut buffer = [0; MAX_DATAGRAM_BYTES];
        loop {
            let received = self.socket.recv_from(&mut buffer);
            let mut endpoint = self.lock();
            if let Ok((length, from)) = received
                && let Some(answer) = endpoint.receive(from, &buffer[..length], self.started_at.elapsed())
            {
                self.send(from, &answer);
            }
            self.update(&mut **endpoint);
            self.has_received.notify_all();
            if endpoint.has_left() {
                return;
            }
        }
    }
}

/// Dropping it leaves the game, and waits a moment for the others to hear of that.
pub struct Connection {
    shared: Arc<Shared>,
    thread: Option<JoinHandle<()>>,
}

impl Connection {
    pub fn open(address: SocketAddr, endpoint: impl Endpoint + 'static) -> Result<Self> {
        let socket = UdpSocket::bind(address).with_context(|| format!("{address}: cannot listen there"))?;
        socket.set_read_timeout(Some(POLL_INTERVAL))?;
        let shared = Arc::new(Shared {
            socket,
            started_at: Instant::now(),
            endpoint: Mutex::new(Box::new(endpoint)),
            has_received: Condvar::new(),
            bytes_sent: AtomicUsize::new(0),
        });
        let served = shared.clone();
        let thread = std::thread::Builder::new().name("network".into()).spawn(move || served.serve())?;
        Ok(Self { shared, thread: Some(thread) })
    }

    pub fn address(&self) -> Result<SocketAddr> {
        Ok(self.shared.socket.local_addr()?)
    }

    pub fn bytes_sent(&self) -> usize {
        self.shared.bytes_sent.load(Relaxed)
    }

    /// Calls `visit` with the client and the endpoint's time.
    pub fn with_client<T>(&self, visit: impl FnOnce(&mut Client, Duration) -> T) -> T {
        let mut endpoint = self.shared.lock();
        visit(endpoint.client(), self.shared.started_at.elapsed())
    }

    pub fn send(&self, message: ToHost) {
        self.with_client(|client, _| client.outbox.push(message));
        self.flush();
    }

    pub fn flush(&self) {
        self.shared.update(&mut **self.shared.lock());
    }

    /// Sends what is due, and then sleeps until something may have changed, unless `is_ready` holds already.
    pub fn wait(&self, is_ready: impl FnOnce(&Client) -> bool) {
        let mut endpoint = self.shared.lock();
        self.shared.update(&mut **endpoint);
        if !is_ready(endpoint.client()) {
            drop(self.shared.has_received.wait_timeout(endpoint, POLL_INTERVAL));
        }
    }

    pub fn say(&self, text: &str) {
        let text = plain_line(text, MAX_CHAT_CHARACTERS);
        if !text.is_empty() {
            self.send(ToHost::Chat(text));
        }
    }

    pub fn take_notices(&self) -> Vec<Notice> {
        self.with_client(|client, _| client.notices.drain(..).collect())
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.send(ToHost::Leave(Departure::Quit));
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
