package toybench.games.monsterblock.view;

import javafx.scene.layout.Region;
import toybench.ui.widget.MenuPage;
import toybench.ui.widget.Scroller;

/** Lays out Monster Block's menus beside the city. */
final class Pages {
  private static final MenuPage.Plan PLAN = new MenuPage.Plan(500, 0.16);

  private Pages() {}

  static MenuPage create(String id, Region header, Region content, Region footer) {
    return new MenuPage(id, header, new Scroller(content), footer, PLAN);
  }
}
