package toybench.launcher.usage;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import toybench.engine.json.Json;
import toybench.engine.json.JsonText;
import toybench.launcher.store.Settings;

/**
 * Sends events to PostHog's capture API in batches, while the user has opted in and a key is set.
 */
final class PostHogSender {
  private static final int MOST_WAITING = 200;
  private static final Duration TIME_LIMIT = Duration.ofSeconds(10);

  private final Supplier<Settings.UsageSharing> sharing;
  private final BlockingQueue<UsageEvent> waiting = new ArrayBlockingQueue<>(MOST_WAITING);
  private final ExecutorService thread =
      Executors.newSingleThreadExecutor(
          Thread.ofPlatform().name("usage-sender").daemon().factory());

  /** New at each start, so that nothing ties one sitting to the next. Made at the first send. */
  private @Nullable String distinctId;

  private @Nullable HttpClient client;

  PostHogSender(Supplier<Settings.UsageSharing> sharing) {
    this.sharing = sharing;
  }

  void offer(UsageEvent event) {
    if (!thread.isShutdown() && sharing.get().sends() && waiting.offer(event)) {
      thread.execute(this::sendWaiting);
    }
  }

  void finish(long millis) throws InterruptedException {
    thread.shutdown();
    thread.awaitTermination(millis, TimeUnit.MILLISECONDS);
    thread.shutdownNow();
  }

  /** Events that come while a request is on its way go together in the next. */
  private void sendWaiting() {
    List<UsageEvent> batch = new ArrayList<>();
    waiting.drainTo(batch);
    Settings.UsageSharing now = sharing.get();
    if (batch.isEmpty() || !now.sends()) {
      return;
    }
    try {
      HttpRequest request =
          HttpRequest.newBuilder(URI.create(now.address()))
              .timeout(TIME_LIMIT)
              .header("Content-Type", "application/json")
              .POST(HttpRequest.BodyPublishers.ofString(body(now.projectKey(), batch)))
              .build();
      if (client == null) {
        client =
            HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .connectTimeout(TIME_LIMIT)
                .build();
      }
      client.send(request, HttpResponse.BodyHandlers.discarding());
    } catch (IOException | IllegalArgumentException unreachable) {
      // The batch is dropped: the local log has it, and a player has no use for the news.
    } catch (InterruptedException closing) {
      Thread.currentThread().interrupt();
    }
  }

  private String body(String projectKey, List<UsageEvent> events) {
    if (distinctId == null) {
      distinctId = UUID.randomUUID().toString();
    }
    ObjectNode body = Json.object().put("api_key", projectKey);
    ArrayNode batch = body.putArray("batch");
    for (UsageEvent event : events) {
      ObjectNode json = Json.tree(event);
      json.withObjectProperty("properties")
          .put("distinct_id", distinctId)
          .put("$process_person_profile", false);
      batch.add(json);
    }
    return JsonText.oneLine(body);
  }
}
