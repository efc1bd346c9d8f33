package toybench.ui.sound;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.ToIntFunction;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SpeakerTest {
  /** Only a bound on a hang. */
  private static final Duration PATIENCE = Duration.ofSeconds(60);

  private final Shelf shelf = new Shelf();
  private final List<String> calls = new CopyOnWriteArrayList<>();
  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
  private final PrintStream stderr = System.err;
  private volatile double bufferSeconds;

  @BeforeEach
  void captureStderr() {
    System.setErr(new PrintStream(printed));
  }

  @AfterEach
  void nothingWasPrinted() {
    System.setErr(stderr);
    assertThat(printed.toString()).isEmpty();
  }

  @Test
  void pumpsTheMixThroughASmallBufferUntilTheDeviceTakesNoMore() throws InterruptedException {
    shelf.mixer.play(shelf.steady("hum", 0.25), 1, 1, -1);
    shelf.finishLoading();
    ByteBuffer heard = ByteBuffer.allocate(16_384).order(ByteOrder.LITTLE_ENDIAN);
    runToItsEnd(() -> line(bytes -> heard.hasRemaining() ? take(heard, bytes) : 0));
    assertThat(heard.getShort(heard.limit() - 4) / 32768.0).isBetween(0.35, 0.36);
    assertThat(heard.getShort(heard.limit() - 2)).isZero();
    assertThat(bufferSeconds).isBetween(0.01, 0.05);
    assertThat(calls).containsExactly("open", "start", "close");
  }

  @Test
  void closingEndsItsDaemonThreadAndGivesTheLineBack() throws InterruptedException {
    CountDownLatch writesFromADaemon = new CountDownLatch(3);
    SourceDataLine line =
        line(bytes -> {
          if (Thread.currentThread().isDaemon()) {
            writesFromADaemon.countDown();
          }
          return bytes.length;
        });
    Speaker speaker = Speaker.open(shelf.mixer, () -> line);
    assertThat(writesFromADaemon.await(PATIENCE.toSeconds(), TimeUnit.SECONDS)).isTrue();
    speaker.close();
    assertThat(speaker.awaitEnd(PATIENCE)).isTrue();
    assertThat(calls).endsWith("close");
  }

  @Test
  void aMissingOrBusyDeviceIsSilent() throws InterruptedException {
    runToItsEnd(() -> {
      throw new IllegalArgumentException("No line matching interface SourceDataLine");
    });
    runToItsEnd(() -> {
      throw new LineUnavailableException("busy");
    });
  }

  @Test
  void aDeviceThatFailsInMidRunIsClosed() throws InterruptedException {
    runToItsEnd(() ->
        line(_ -> {
          throw new IllegalStateException("unplugged");
        }));
    assertThat(calls).endsWith("close");
  }

  private void runToItsEnd(Speaker.Device device) throws InterruptedException {
    try (Speaker speaker = Speaker.open(shelf.mixer, device)) {
      assertThat(speaker.awaitEnd(PATIENCE)).isTrue();
    }
  }

  private static int take(ByteBuffer heard, byte[] bytes) {
    heard.put(bytes);
    return bytes.length;
  }

  private SourceDataLine line(ToIntFunction<byte[]> write) {
    return (SourceDataLine)
        Proxy.newProxyInstance(
            getClass().getClassLoader(),
            new Class<?>[] {SourceDataLine.class},
            (_, method, args) -> {
              if (method.getName().equals("write")) {
                return write.applyAsInt((byte[]) args[0]);
              }
              if (args != null && args[0] instanceof AudioFormat format) {
                bufferSeconds = (int) args[1] / (format.getFrameSize() * format.getFrameRate());
              }
              calls.add(method.getName());
              return null;
            });
  }
}
