package toybench.engine.tiles;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import toybench.engine.json.Json;

/** A tile's place, from the top left. In JSON it is an object with {@code x} and {@code y}. */
public record Cell(int x, int y) {
  public static Cell of(JsonNode json) {
    return new Cell(json.path("x").asInt(), json.path("y").asInt());
  }

  public ObjectNode toJson() {
    return Json.tree(this);
  }

  public Cell moved(int across, int down) {
    return new Cell(x + across, y + down);
  }
}
