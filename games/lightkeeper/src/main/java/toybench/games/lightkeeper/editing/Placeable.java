package toybench.games.lightkeeper.editing;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import toybench.engine.json.Json;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.Entity;
import toybench.engine.tiles.EntityKind;
import toybench.engine.tiles.Handle;
import toybench.engine.tiles.TileLevel;

/** The kinds of entity, in the order of a level's file. */
public enum Placeable {
  DOORS(0xffc83d, new Handle.Size(null, "height"), new Handle.Tag("price")),
  ENEMIES(0xff5c5c, new Handle.Target("to", false)),
  PLATFORMS(0x4da6ff, new Handle.Path("path"), new Handle.Size("width", "height")),
  TRAPS(0xff8c2e, new Handle.Size("width", "height")),
  WINDS(0x5cf0e6, new Handle.Size("width", "height")),
  LIGHTS(0xfff7b0, new Handle.Radius("radius"), new Handle.Target("to", true)),
  SIGNS(0x8ce65c),
  BOSS(0xe070ff, new Handle.Size("width", "height"));

  @SuppressWarnings("ImmutableEnumChecker") // Its list of handles cannot be changed.
  private final EntityKind kind;

  Placeable(int colour, Handle... handles) {
    String key = name().toLowerCase(Locale.ROOT);
    kind = new EntityKind(key, key.equals("boss"), List.of(handles), colour);
  }

  public static Placeable of(EntityKind kind) {
    return valueOf(kind.key().toUpperCase(Locale.ROOT));
  }

  public EntityKind kind() {
    return kind;
  }

  /** One of this kind, from its record in {@link LevelSpec}. */
  public Entity entity(Record values) {
    return new Entity(kind, Json.tree(values));
  }

  /** Those of this kind in a level, as their records. */
  <T extends Record> Stream<T> in(TileLevel level, Area near, Class<T> type) {
    return level.entities().stream()
        .filter(entity -> entity.kind().key().equals(kind.key()) && entity.body().overlaps(near))
        .map(entity -> Json.bind(entity.values(), type));
  }
}
