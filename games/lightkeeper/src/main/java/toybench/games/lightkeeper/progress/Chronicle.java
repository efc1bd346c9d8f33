package toybench.games.lightkeeper.progress;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import toybench.engine.content.Content;
import toybench.engine.document.SaveFile;
import toybench.engine.sim.Edition;
import toybench.games.lightkeeper.rules.Happening;
import toybench.games.lightkeeper.rules.Journey;
import toybench.games.lightkeeper.rules.course.Course;
import toybench.games.lightkeeper.rules.spec.LevelSpec;
import toybench.games.lightkeeper.rules.spec.Mode;
import toybench.games.lightkeeper.rules.spec.Tile;

/** Watches journeys, and saves each win, star and achievement the moment that it is earned. */
public final class Chronicle {
  public static final int SWIFT_SECONDS = 120;
  public static final int LEAPFROG_ENEMIES = 2;
  public static final int CLIMBER_JUMPS = 8;
  public static final int NIGHT_SKY_STARS = 12;

  private final SaveFile<Progress> file;
  private final Consumer<Achievement> onEarned;
  private int enemiesSinceLanding;
  private int wallJumpsSinceLanding;
  private int hitsBeforeBoss;

  public Chronicle(Path folder, Consumer<String> warnings, Consumer<Achievement> onEarned) {
    file = new SaveFile<>(folder.resolve("progress.json"), Progress.TYPE, Progress.NONE, warnings);
    this.onEarned = onEarned;
  }

  public Progress progress() {
    return file.value();
  }

  public void dress(List<Integer> colours) {
    file.update(saved -> saved.withColours(colours));
    earn(Achievement.TAILOR, true);
  }

  /** Call it when a journey starts. */
  public void begin() {
    land();
  }

  /** Call it after each tick of a journey that counts, with the content that it is played on. */
  public void watch(Journey journey, Content content) {
    for (Happening happening : journey.happenings()) {
      switch (happening.kind()) {
        case LANDED, RESPAWNED -> land();
        case ENEMY_BEATEN ->
            earn(
                Achievement.LEAPFROG,
                !journey.hero().grounded() && ++enemiesSinceLanding >= LEAPFROG_ENEMIES);
        case WALL_JUMPED -> earn(Achievement.CLIMBER, ++wallJumpsSinceLanding >= CLIMBER_JUMPS);
        case SECRET -> findStar(journey.course(), happening);
        case BOSS_WOKE -> hitsBeforeBoss = journey.count(Happening.Kind.HURT);
        case BOSS_DOWN ->
            earn(Achievement.UNTOUCHED, journey.count(Happening.Kind.HURT) == hitsBeforeBoss);
        case WON -> win(journey, content);
        default -> {}
      }
    }
  }

  private void land() {
    enemiesSinceLanding = 0;
    wallJumpsSinceLanding = 0;
  }

  private void findStar(Course course, Happening found) {
    List<LevelSpec.Point> hidden = course.map().placesOf(Tile.SECRET);
    int number = 1 + hidden.indexOf(new LevelSpec.Point(Tile.at(found.x()), Tile.at(found.y())));
    file.update(saved -> saved.with(new Progress.Star(course.id(), number)));
    List<String> story = course.tuning().story();
    if (story.contains(course.id())) {
      earn(Achievement.STARGAZER, true);
      earn(Achievement.CONSTELLATION, progress().starsIn(course.id()) >= hidden.size());
      earn(
          Achievement.NIGHT_SKY,
          story.stream().mapToLong(progress()::starsIn).sum() >= NIGHT_SKY_STARS);
    }
  }

  /** Only the story's levels give achievements for a win: one's own could be made trivial. */
  private void win(Journey journey, Content content) {
    Course course = journey.course();
    double seconds = Math.round(journey.seconds() * 100) / 100.0;
    Progress.Clear clear =
        new Progress.Clear(course.id(), course.mode(), seconds, Edition.of(content, course.id()));
    file.update(saved -> saved.with(clear));
    List<String> story = course.tuning().story();
    if (!story.contains(course.id())) {
      return;
    }
    earn(
        switch (course.level().zone()) {
          case FOREST -> Achievement.FOREST;
          case CAVE -> Achievement.CAVE;
          case FACTORY -> Achievement.FACTORY;
          case SKY -> Achievement.SKY;
        },
        true);
    earn(Achievement.BRIGHTER, progress().hasFinished(story, Mode.PLUS));
    earn(Achievement.SURE_FOOTED, journey.count(Happening.Kind.FELL) == 0);
    earn(Achievement.SWIFT, seconds < SWIFT_SECONDS);
    earn(
        Achievement.HOARDER,
        journey.count(Happening.Kind.COIN) == course.map().placesOf(Tile.COIN).size());
  }

  private void earn(Achievement achievement, boolean deserved) {
    if (deserved && !progress().achievements().contains(achievement)) {
      file.update(saved -> saved.with(achievement));
      onEarned.accept(achievement);
    }
  }
}
