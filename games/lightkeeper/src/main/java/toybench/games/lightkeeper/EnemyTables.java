package toybench.games.lightkeeper;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import toybench.engine.content.Content;
import toybench.engine.content.ContentKind;
import toybench.engine.document.Document;
import toybench.engine.json.JsonSource;
import toybench.engine.tables.TableFormat;
import toybench.engine.tables.Tryout;
import toybench.games.lightkeeper.rules.spec.EnemySpec;
import toybench.games.lightkeeper.rules.spec.LevelSpec;

/** The enemies, for the Loadout editor. */
final class EnemyTables implements TableFormat {
  @Override
  public List<ContentKind<?>> kinds() {
    return List.of(EnemySpec.KIND);
  }

  /** Each of the game's pictures is named after the built-in enemy that wears it. */
  @Override
  public List<String> choices(ContentKind<?> kind, String key, Content content) {
    return key.equals("sprite")
        ? List.of("bat", "beetle", "cog", "gull", "sentry", "spider", "toad", "turret")
        : List.of();
  }

  /** An enemy that no level has yet stands in for those that get about as it does. */
  @Override
  public Tryout tryout(ContentKind<?> kind, String id, Content content) {
    Map<String, EnemySpec> kin = content.all(EnemySpec.KIND);
    EnemySpec.Gait gait = Objects.requireNonNull(kin.get(id)).gait();
    kin.values().removeIf(enemy -> enemy.gait() != gait);
    return tryoutAmong(Set.of(id), id, content)
        .or(() -> tryoutAmong(kin.keySet(), id, content))
        .orElse(Tryout.USUAL);
  }

  private static Optional<Tryout> tryoutAmong(Set<String> replaced, String id, Content content) {
    Map<String, LevelSpec> levels = content.all(LevelSpec.KIND);
    return LevelSpec.ids(content).stream()
        .filter(level -> meets(Objects.requireNonNull(levels.get(level)), replaced))
        .findFirst()
        .map(level -> new Tryout(level, Map.of(), all -> recast(all, level, replaced, id)));
  }

  private static boolean meets(LevelSpec level, Set<String> kinds) {
    return LevelSpec.listed(level.enemies()).stream()
        .anyMatch(
            patrol -> kinds.contains(patrol.kind()) && !Objects.equals(patrol.plusOnly(), true));
  }

  private static Content recast(Content content, String level, Set<String> replaced, String id) {
    String file = LevelSpec.KIND.file(level);
    Document<?> document = content.documents().get(file);
    if (document == null) {
      return content;
    }
    ObjectNode json = document.toJson();
    for (JsonNode patrol : json.path("enemies")) {
      if (replaced.contains(patrol.path("kind").asText())) {
        ((ObjectNode) patrol).put("kind", id);
      }
    }
    return content.withDocument(file, JsonSource.of(file, json));
  }
}
