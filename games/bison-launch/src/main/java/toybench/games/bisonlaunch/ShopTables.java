package toybench.games.bisonlaunch;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import toybench.engine.content.Content;
import toybench.engine.content.ContentKind;
import toybench.engine.tables.TableFormat;
import toybench.engine.tables.Tryout;
import toybench.games.bisonlaunch.rules.spec.UpgradeSpec;

/** The shop's upgrades, for the Loadout editor. One is tried with all of its steps bought. */
final class ShopTables implements TableFormat {
  @Override
  public List<ContentKind<?>> kinds() {
    return List.of(UpgradeSpec.KIND);
  }

  @Override
  public Tryout tryout(ContentKind<?> kind, String id, Content content) {
    UpgradeSpec upgrade = Objects.requireNonNull(content.all(UpgradeSpec.KIND).get(id));
    return Tryout.with(Map.of(id, String.valueOf(upgrade.steps())));
  }
}
