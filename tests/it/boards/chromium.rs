//! A headless Chromium of the test's own, driven over the DevTools protocol.

use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::{Message, WebSocket};

/// Only so that a browser that hangs fails the test.
const PATIENCE: Duration = Duration::from_secs(120);
const PROGRAMS: [&str; 3] = ["chromium", "chromium-browser", "google-chrome"];
const FLAGS: [&str; 8] = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--remote-debugging-port=0",
];

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Chromium {
    socket: WebSocket<TcpStream>,
    /// The tab's, once there is one.
    session: Option<Value>,
    messages: u64,
    events: Vec<Value>,
    _process: Process,
    folder: TempDir,
}

/// Chromium will not start its sandbox as root.
fn is_root(_own_folder: &TempDir) -> bool {
    #[cfg(unix)]
    return std::os::unix::fs::MetadataExt::uid(&_own_folder.path().metadata().unwrap()) == 0;
    #[cfg(not(unix))]
    false
}

fn launch(folder: &TempDir) -> Process {
    let programs = env::var_os("CHROME").map_or(PROGRAMS.map(Into::into).to_vec(), |own| vec![own]);
    let spawn = |program| {
        Command::new(program)
            .args(FLAGS)
            .args(is_root(folder).then_some("--no-sandbox"))
            .arg(format!("--user-data-dir={}", folder.path().display()))
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .ok()
    };
    let child = programs.iter().find_map(spawn);
    Process(child.expect("no Chromium: put it on PATH, or name it in CHROME"))
}

impl Chromium {
    pub fn start() -> Self {
        let folder = TempDir::new().unwrap();
        let (mut process, started) = (launch(&folder), Instant::now());
        let (port, path) = loop {
            let written = fs::read_to_string(folder.path().join("DevToolsActivePort"));
            if let Some((port, path)) = written.unwrap_or_default().split_once('\n') {
                break (port.trim().to_owned(), path.trim().to_owned());
            }
            assert_eq!(process.0.try_wait().unwrap(), None, "Chromium has quit");
            assert!(started.elapsed() < PATIENCE, "Chromium has not started");
            thread::sleep(Duration::from_millis(50));
        };
        let address = format!("127.0.0.1:{port}");
        let stream = TcpStream::connect(&address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let mut browser = Self {
            socket: tungstenite::client(format!("ws://{address}{path}"), stream)
                .unwrap()
                .0,
            session: None,
            messages: 0,
            events: Vec::new(),
            _process: process,
            folder,
        };
        let tab = browser.call("Target.createTarget", json!({"url": "about:blank"}));
        let attach = json!({"targetId": tab["targetId"], "flatten": true});
        browser.session = Some(browser.call("Target.attachToTarget", attach)["sessionId"].take());
        for domain in ["Page", "Runtime", "Log", "Network"] {
            browser.call(&format!("{domain}.enable"), json!({}));
        }
        browser
    }

    pub fn call(&mut self, method: &str, params: Value) -> Value {
        self.messages += 1;
        let mut request = json!({"id": self.messages, "method": method, "params": params});
        if let Some(session) = &self.session {
            request["sessionId"] = session.clone();
        }
        self.socket
            .send(Message::text(request.to_string()))
            .unwrap();
        loop {
            let mut message = self.receive();
            if message["id"] == self.messages {
                assert!(message["error"].is_null(), "{method}: {message}");
                return message["result"].take();
            }
            self.events.push(message);
        }
    }

    fn receive(&mut self) -> Value {
        serde_json::from_str(self.socket.read().unwrap().to_text().unwrap()).unwrap()
    }

    /// Saves a page as a file, and opens it in a window of this width.
    pub fn open(&mut self, html: &str, fragment: &str, width: u32) {
        let window =
            json!({"width": width, "height": 700, "deviceScaleFactor": 1, "mobile": false});
        self.call("Emulation.setDeviceMetricsOverride", window);
        let file = self.folder.path().join(format!("{}.html", self.messages));
        fs::write(&file, html).unwrap();
        self.events.clear();
        let url = format!("file://{}{fragment}", file.display());
        self.call("Page.navigate", json!({"url": url}));
        while !self
            .events
            .iter()
            .any(|event| event["method"] == "Page.loadEventFired")
        {
            let event = self.receive();
            self.events.push(event);
        }
    }

    pub fn value(&mut self, expression: &str) -> Value {
        let params = json!({"expression": expression, "returnByValue": true, "awaitPromise": true});
        let mut reply = self.call("Runtime.evaluate", params);
        assert!(reply["exceptionDetails"].is_null(), "{reply}");
        reply["result"]["value"].take()
    }

    pub fn press(&mut self, key: &str) {
        for kind in ["keyDown", "keyUp"] {
            self.call(
                "Input.dispatchKeyEvent",
                json!({"type": kind, "key": key, "code": key}),
            );
        }
    }

    /// Clicks the middle of an element with the mouse.
    pub fn click(&mut self, selector: &str) {
        let middle = self.value(&format!(
            "{{ const target = document.querySelector('{selector}');
                target.scrollIntoView({{ block: 'center' }});
                const box = target.getBoundingClientRect();
                [box.x + box.width / 2, box.y + box.height / 2] }}"
        ));
        for kind in ["mousePressed", "mouseReleased"] {
            let event = json!({"type": kind, "x": middle[0], "y": middle[1], "button": "left", "clickCount": 1});
            self.call("Input.dispatchMouseEvent", event);
        }
    }

    /// The width and height of each printed page, in whole millimetres.
    pub fn print(&mut self) -> Vec<[u32; 2]> {
        let printed = self.call("Page.printToPDF", json!({"preferCSSPageSize": true}));
        let pdf = BASE64_STANDARD
            .decode(printed["data"].as_str().unwrap())
            .unwrap();
        let size = |after: &str| {
            let mut points = after.split([' ', ']']).map(|n| n.parse::<f64>().unwrap());
            [(); 2].map(|()| (points.next().unwrap() / 72.0 * 25.4).round() as u32)
        };
        String::from_utf8_lossy(&pdf)
            .split("/MediaBox [0 0 ")
            .skip(1)
            .map(size)
            .collect()
    }

    /// Every console message, exception and request since the page itself was opened.
    pub fn noise(&mut self) -> Vec<String> {
        self.value("0");
        let is_noise = |event: &&Value| match event["method"].as_str().unwrap_or_default() {
            "Runtime.exceptionThrown" | "Runtime.consoleAPICalled" | "Log.entryAdded" => true,
            "Network.requestWillBeSent" => {
                event["params"]["requestId"] != event["params"]["loaderId"]
            }
            _ => false,
        };
        self.events
            .iter()
            .filter(is_noise)
            .map(Value::to_string)
            .collect()
    }
}
