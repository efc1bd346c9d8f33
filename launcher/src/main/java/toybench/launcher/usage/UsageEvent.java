package toybench.launcher.usage;

import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import toybench.engine.json.Json;

/**
 * A usage event, as the log and PostHog get it.
 *
 * @param timestamp in ISO 8601
 */
record UsageEvent(String event, ObjectNode properties, String timestamp) {
  /** The record's name is the event's, in snake case, and its components are the properties. */
  static UsageEvent of(Record event, @Nullable String gameId, Instant time) {
    String name =
        PropertyNamingStrategies.SnakeCaseStrategy.INSTANCE.translate(
            event.getClass().getSimpleName());
    ObjectNode properties = Json.tree(event);
    if (gameId != null) {
      properties.put("game", gameId);
    }
    return new UsageEvent(name, properties, time.toString());
  }
}
