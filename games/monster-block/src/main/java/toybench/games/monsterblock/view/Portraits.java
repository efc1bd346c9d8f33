package toybench.games.monsterblock.view;

import java.io.ByteArrayInputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.SequencedMap;
import java.util.SortedMap;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.layout.Background;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.ImagePattern;
import toybench.engine.content.Asset;
import toybench.engine.content.Content;
import toybench.games.monsterblock.rules.MonsterSpec;
import toybench.ui.widget.Widgets;

/** The monsters' pictures, decoded once for each file. */
final class Portraits {
  /** Large enough for the result on a dense display. */
  static final int PIXELS = 256;

  private final SequencedMap<String, Image> byMonster = new LinkedHashMap<>();

  void show(Content content) {
    SortedMap<String, MonsterSpec> monsters = content.all(MonsterSpec.KIND);
    byMonster.clear();
    for (String id : MonsterSpec.ids(content)) {
      Asset file = content.asset(Objects.requireNonNull(monsters.get(id)).portrait());
      byMonster.put(
          id,
          file.derive(
              Image.class,
              () -> new Image(new ByteArrayInputStream(file.bytes()), PIXELS, PIXELS, true, true)));
    }
  }

  List<String> monsters() {
    return List.copyOf(byMonster.keySet());
  }

  /** A monster's picture, at the size that the stylesheet gives it. */
  Node of(String monster) {
    Region picture = Widgets.styled(new Region(), "portrait");
    Image image = byMonster.get(monster);
    if (image != null && !image.isError()) {
      picture.setBackground(Background.fill(new ImagePattern(image)));
    }
    return Widgets.styled(new StackPane(picture), "portrait-frame");
  }
}
