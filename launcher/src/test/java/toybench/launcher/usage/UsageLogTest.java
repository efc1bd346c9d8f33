package toybench.launcher.usage;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import toybench.engine.json.JsonSource;
import toybench.engine.sim.Outcome;
import toybench.launcher.store.Settings;

class UsageLogTest {
  private static final Usage.ScreenView TITLE = new Usage.ScreenView("title");

  private final BlockingQueue<String> requests = new LinkedBlockingQueue<>();
  private final CountDownLatch answer = new CountDownLatch(1);
  @TempDir private Path folder;
  private HttpServer server;

  @BeforeEach
  void startStandIn() throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/batch/",
        exchange -> {
          String type = exchange.getRequestHeaders().getFirst("Content-Type");
          String body =
              new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8);
          requests.add(exchange.getRequestMethod() + " " + type + "\n" + body);
          try {
            answer.await();
          } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
          }
          exchange.sendResponseHeaders(200, -1);
          exchange.close();
        });
    server.start();
  }

  @AfterEach
  void stopStandIn() {
    answer.countDown();
    server.stop(0);
  }

  @Test
  void byDefaultNothingIsSentAndNoKeyIsInTheSource() {
    assertThat(Settings.DEFAULTS.usage().optIn()).isFalse();
    assertThat(Settings.DEFAULTS.usage().projectKey()).isEmpty();
  }

  @Test
  void onlyWhatHappensWithBothOptInAndAKeyIsSentButAllIsLogged() throws Exception {
    answer.countDown();
    AtomicReference<Settings.UsageSharing> sharing =
        new AtomicReference<>(sharing(false, "phc_test"));
    try (UsageLog log = new UsageLog(file(), sharing::get)) {
      log.note(new Usage.ScreenView("not opted in"), null);
      sharing.set(sharing(true, " "));
      log.note(new Usage.ScreenView("no key"), null);
      sharing.set(sharing(true, "phc_test"));
      log.note(TITLE, null);
      assertThat(nextRequest()).contains("title").doesNotContain("not opted in", "no key");
    }
    assertThat(requests).isEmpty();
    assertThat(Files.readAllLines(file())).hasSize(3);
  }

  @Test
  void theBodyIsAPostHogBatch() throws Exception {
    try (UsageLog log = new UsageLog(file(), () -> sharing(true, "phc_test"))) {
      log.note(new Usage.RoundResult(Outcome.WON, 120, 30.5, "ranked"), "monster-block");
      String[] request = nextRequest().split("\n", 2);
      assertThat(request[0]).isEqualTo("POST application/json");
      JsonNode body = JsonSource.parse("body", request[1].getBytes(StandardCharsets.UTF_8)).root();
      assertThat(body.fieldNames()).toIterable().containsExactly("api_key", "batch");
      assertThat(body.get("api_key").asText()).isEqualTo("phc_test");
      JsonNode event = body.get("batch").get(0);
      assertThat(event.get("event").asText()).isEqualTo("round_result");
      assertThat(Instant.parse(event.get("timestamp").asText())).isAfter(Instant.EPOCH);
      assertThat(event.at("/properties/distinct_id").asText()).hasSize(36);
      assertThat(event.get("properties").toString())
          .contains(
              "\"$process_person_profile\":false",
              "\"outcome\":\"won\"",
              "\"game\":\"monster-block\"");
    }
  }

  @Test
  void notingGoesOnWhileTheServerHangsAndOptingOutDropsWhatWasWaiting() throws Exception {
    AtomicReference<Settings.UsageSharing> sharing =
        new AtomicReference<>(sharing(true, "phc_test"));
    try (UsageLog log = new UsageLog(file(), sharing::get)) {
      log.note(TITLE, null);
      nextRequest();
      // The server has not answered, and will not until every one of these calls has returned.
      IntStream.range(0, 2000).forEach(_ -> log.note(TITLE, null));
      sharing.set(sharing(false, "phc_test"));
      answer.countDown();
    }
    assertThat(requests).isEmpty();
  }

  @Test
  void aDeadServerCostsNothingButItsEvents() throws IOException {
    Settings.UsageSharing dead = sharing(true, "phc_test");
    server.stop(0);
    try (UsageLog log = new UsageLog(file(), () -> dead)) {
      log.note(TITLE, null);
      log.note(TITLE, null);
    }
    assertThat(Files.readAllLines(file())).hasSize(2);
  }

  @Test
  void theLogStaysSmall() throws IOException {
    Files.write(file(), new byte[300_000]);
    try (UsageLog log = new UsageLog(file(), Settings.DEFAULTS::usage)) {
      log.note(TITLE, null);
    }
    assertThat(Files.readAllLines(file())).singleElement().asString().contains("screen_view");
  }

  private String nextRequest() throws InterruptedException {
    return Objects.requireNonNull(requests.poll(1, TimeUnit.MINUTES), "no request came");
  }

  private Path file() {
    return folder.resolve("usage.jsonl");
  }

  private Settings.UsageSharing sharing(boolean optIn, String key) {
    return new Settings.UsageSharing(
        optIn, key, "http://127.0.0.1:" + server.getAddress().getPort() + "/batch/");
  }
}
