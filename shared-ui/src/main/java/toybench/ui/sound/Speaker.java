package toybench.ui.sound;

import java.lang.System.Logger.Level;
import java.time.Duration;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;

/**
 * Feeds a mixer to the sound device from a thread of its own. With no device, or one that fails, it
 * is silent and prints nothing.
 */
public final class Speaker implements AutoCloseable {
  /** Finds the device's line, not yet open. */
  interface Device {
    SourceDataLine line() throws LineUnavailableException;
  }

  private static final AudioFormat FORMAT = new AudioFormat(Mixer.RATE, 16, 2, true, false);
  private static final int WRITE_FRAMES = 256;

  /** 46 ms: short enough to feel prompt, long enough to ride out a garbage collection. */
  private static final int BUFFER_FRAMES = 2048;

  private static final Duration CLOSE_WAIT = Duration.ofMillis(250);

  private final Mixer mixer;
  private final Thread thread;
  private volatile boolean closed;

  private Speaker(Mixer mixer, Device device) {
    this.mixer = mixer;
    thread = Thread.ofPlatform().name("speaker").daemon().unstarted(() -> run(device));
  }

  /** Returns at once: the device, which can be slow to answer, is opened in the background. */
  public static Speaker open(Mixer mixer) {
    return open(mixer, () -> AudioSystem.getSourceDataLine(FORMAT));
  }

  static Speaker open(Mixer mixer, Device device) {
    Speaker speaker = new Speaker(mixer, device);
    speaker.thread.start();
    return speaker;
  }

  /** Gives the device back. It waits only briefly for one that hangs. */
  @Override
  public void close() {
    closed = true;
    try {
      awaitEnd(CLOSE_WAIT);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  boolean awaitEnd(Duration patience) throws InterruptedException {
    return thread.join(patience);
  }

  private void run(Device device) {
    try (SourceDataLine line = device.line()) {
      line.open(FORMAT, BUFFER_FRAMES * FORMAT.getFrameSize());
      line.start();
      pump(line);
    } catch (LineUnavailableException | RuntimeException | LinkageError e) {
      System.getLogger(Speaker.class.getName()).log(Level.DEBUG, "No sound device", e);
    }
  }

  private void pump(SourceDataLine line) {
    float[] stereo = new float[2 * WRITE_FRAMES];
    byte[] bytes = new byte[stereo.length * Short.BYTES];
    while (!closed) {
      mixer.mix(stereo);
      for (int i = 0; i < stereo.length; i++) {
        int sample = Math.round(stereo[i] * Short.MAX_VALUE);
        bytes[2 * i] = (byte) sample;
        bytes[2 * i + 1] = (byte) (sample >> 8);
      }
      // The write blocks, and so sets the pace. It comes back short when the device has gone.
      if (line.write(bytes, 0, bytes.length) < bytes.length) {
        return;
      }
    }
  }
}
