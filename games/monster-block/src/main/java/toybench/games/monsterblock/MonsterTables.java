package toybench.games.monsterblock;

import java.util.List;
import java.util.Map;
import toybench.engine.content.Content;
import toybench.engine.content.ContentKind;
import toybench.engine.tables.TableFormat;
import toybench.engine.tables.Tryout;
import toybench.games.monsterblock.rules.MonsterSpec;

/** The monsters, for the Loadout editor. */
final class MonsterTables implements TableFormat {
  @Override
  public List<ContentKind<?>> kinds() {
    return List.of(MonsterSpec.KIND);
  }

  @Override
  public Tryout tryout(ContentKind<?> kind, String id, Content content) {
    return Tryout.with(Map.of(MonsterSpec.OPTION, id));
  }
}
