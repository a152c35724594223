//! The page's one audio context. Where Web Audio fails, there is silence.

pub mod score;
mod synth;

use std::cell::{Cell, OnceCell};

use leptos::task::spawn_local;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, GainNode};

/// How quickly a change of volume is followed; a sudden one would click.
const GLIDE_SECONDS: f64 = 0.04;

const MUSIC_DELAY_MILLISECONDS: u32 = 100;

thread_local! {
    static MIXER: OnceCell<Option<Mixer>> = const { OnceCell::new() };
    static MUSIC_STARTED: Cell<bool> = const { Cell::new(false) };
}

/// From 0 to 1.
#[derive(Clone, Copy)]
pub struct Volumes {
    pub music: f32,
    pub effects: f32,
}

#[derive(Clone)]
pub struct Mixer {
    context: AudioContext,
    music: GainNode,
    effects: GainNode,
}

impl Mixer {
    /// `None` stops all sound. The first `Some` must come from a gesture.
    pub fn set_volumes(volumes: Option<Volumes>) {
        MIXER.with(|mixer| match volumes {
            Some(volumes) => {
                if let Some(mixer) = mixer.get_or_init(|| Mixer::new(volumes).ok()) {
                    _ = mixer.run(volumes);
                }
            }
            None => {
                if let Some(Some(mixer)) = mixer.get() {
                    _ = mixer.context.suspend();
                }
            }
        });
    }

    pub fn play(notes: &[score::Note]) {
        MIXER.with(|mixer| {
            if let Some(Some(mixer)) = mixer.get() {
                _ = synth::schedule(&mixer.context, &mixer.effects, notes);
            }
        });
    }

    fn new(volumes: Volumes) -> Result<Mixer, JsValue> {
        let context = AudioContext::new()?;
        let channel = |volume| {
            let channel = context.create_gain()?;
            channel.gain().set_value(volume);
            channel.connect_with_audio_node(&context.destination())?;
            Ok::<_, JsValue>(channel)
        };
        Ok(Mixer {
            music: channel(0.0)?,
            effects: channel(volumes.effects)?,
            context,
        })
    }

    fn run(&self, volumes: Volumes) -> Result<(), JsValue> {
        // Whatever its state: a suspension may be under way, and iOS has "interrupted" too.
        _ = self.context.resume()?;
        let now = self.context.current_time();
        for (channel, volume) in [
            (&self.music, volumes.music),
            (&self.effects, volumes.effects),
        ] {
            channel
                .gain()
                .set_target_at_time(volume, now, GLIDE_SECONDS)?;
        }
        if volumes.music > 0.0 && !MUSIC_STARTED.replace(true) {
            let mixer = self.clone();
            spawn_local(async move { _ = mixer.start_music().await });
        }
        Ok(())
    }

    async fn start_music(&self) -> Result<(), JsValue> {
        // The tap that began it is drawn first.
        super::slices::sleep(MUSIC_DELAY_MILLISECONDS).await;
        let source = self.context.create_buffer_source()?;
        source.set_buffer(Some(&synth::render_loop(&self.context).await?));
        source.set_loop(true);
        source.connect_with_audio_node(&self.music)?;
        source.start()
    }
}
