package toybench.games.lightkeeper.view.menu;

import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.Region;
import toybench.games.lightkeeper.progress.Achievement;
import toybench.games.lightkeeper.progress.Chronicle;
import toybench.games.lightkeeper.progress.Progress;
import toybench.ui.text.Words;
import toybench.ui.widget.CardGrid;
import toybench.ui.widget.Widgets;

/** Every achievement, earned or not. Each takes the focus, so that a pad can scroll the list. */
final class AchievementsPage {
  private AchievementsPage() {}

  static Region create(Words words, Icons icons, Progress progress) {
    CardGrid list = new CardGrid();
    list.show(
        Stream.of(Achievement.values()).map(each -> entry(each, words, icons, progress)).toList());
    return Widgets.column(
        "achievement-list",
        Widgets.paragraph(
            words.text(
                "achievements.count", progress.achievements().size(), Achievement.values().length),
            "soft"),
        list);
  }

  private static Button entry(
      Achievement achievement, Words words, Icons icons, Progress progress) {
    String key = "achievement." + achievement;
    int figure =
        switch (achievement) {
          case SWIFT -> Chronicle.SWIFT_SECONDS;
          case LEAPFROG -> Chronicle.LEAPFROG_ENEMIES;
          case CLIMBER -> Chronicle.CLIMBER_JUMPS;
          case NIGHT_SKY -> Chronicle.NIGHT_SKY_STARS;
          default -> 0;
        };
    Button entry =
        Widgets.button(
            "achievement-" + achievement,
            words.following(() -> words.get(key) + "\n" + words.get(key + ".how", figure)),
            () -> {},
            "achievement");
    boolean earned = progress.achievements().contains(achievement);
    Node badge = icons.of(spriteOf(achievement));
    Widgets.mark(badge, "unearned", !earned);
    Widgets.mark(entry, "earned", earned);
    entry.setGraphic(badge);
    entry.setWrapText(true);
    return entry;
  }

  private static String spriteOf(Achievement achievement) {
    return switch (achievement) {
      case FOREST, CAVE, FACTORY, SKY -> "wisp-" + achievement;
      case BRIGHTER -> "threat-orb";
      case STARGAZER, CONSTELLATION, NIGHT_SKY -> "secret";
      case SURE_FOOTED, UNTOUCHED -> "heart";
      case SWIFT -> "threat-spark";
      case HOARDER -> "coin";
      case LEAPFROG, CLIMBER -> "spring";
      case TAILOR -> "threat-acorn";
    };
  }
}
