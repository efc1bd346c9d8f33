package toybench.games.oddarms.rules.spec;

import java.util.List;
import toybench.engine.content.ContentKind;
import toybench.engine.document.DocumentType;
import toybench.engine.json.Range;

/** The numbers of {@code game.json}. Times are counted from the start of the fight. */
public record Tuning(
    RunRules run,
    HeroRules hero,
    DashRules dash,
    NovaRules nova,
    EnemyRules enemies,
    SpawnRules spawn,
    WaveRules wave,
    WarningRules warning,
    CriticalRules critical,
    FrenzyRules frenzy,
    LevelRules level,
    CrystalRules crystal,
    SlotRules orbit,
    SlotRules returning,
    SlotRules shooter,
    Lineup lineup) {

  public static final ContentKind<Tuning> KIND =
      new ContentKind<>("game.json", new DocumentType<>("toybench/odd-arms/game", 1, Tuning.class));

  public SlotRules of(WeaponSlot slot) {
    return switch (slot) {
      case ORBIT -> orbit;
      case RETURNING -> returning;
      case SHOOTER -> shooter;
    };
  }

  /** The clock and the arena. */
  public record RunRules(
      @Range(min = 1, max = 600, unit = "s", help = "Time to survive") double seconds,
      @Range(min = 5, max = 23, unit = "units", help = "How far from the middle the hero can go")
          double bound) {}

  /** What all heroes share. */
  public record HeroRules(
      @Range(min = 0.1, max = 3, unit = "units", help = "Radius of the hero's body") double radius,
      @Range(min = 0, max = 10, unit = "s", help = "Invulnerability after a hit")
          double invulnerable,
      @Range(min = 0, max = 20, unit = "×", help = "Magnet of a hero that names none")
          double magnet) {}

  /** The dash. */
  public record DashRules(
      @Range(min = 0.1, max = 30, unit = "s", help = "Dash cooldown of a hero that names none")
          double cooldown,
      @Range(min = 0, max = 5000, unit = "HP", help = "Dash damage of a hero that names none")
          double damage,
      @Range(min = 1, max = 10, unit = "×", help = "Factor on walking speed") double speed,
      @Range(min = 0.05, max = 2, unit = "s", help = "Length of a dash") double seconds,
      @Range(min = 0, max = 3, unit = "s", help = "Invulnerability from the start of a dash")
          double invulnerable,
      @Range(min = 0, max = 10, unit = "units", help = "Radius within which it hits") double reach,
      @Range(min = 0, max = 20, unit = "units", help = "How far a hit throws an enemy")
          double knockback) {}

  /** The nova, and its charge. */
  public record NovaRules(
      @Range(min = 1, max = 1000, help = "Energy that a nova takes") int energy,
      @Range(min = 0, max = 100, help = "Energy for a kill") int energyPerKill,
      @Range(min = 1, max = 70, unit = "units", help = "Radius within which it hits") double radius,
      @Range(min = 0, max = 10_000, unit = "HP", help = "Damage of one hit") double damage,
      @Range(min = 0, max = 20, unit = "units", help = "How far a hit throws an enemy")
          double knockback) {}

  /** What all enemies share. */
  public record EnemyRules(
      @Range(min = 0, max = 2000, help = "Most enemies alive at once") int max,
      @Range(min = 0.1, max = 20, unit = "×", help = "Factor on every enemy's health")
          double hpFactor,
      @Range(min = 10, max = 5000, unit = "s", help = "When new enemies have twice the health")
          double hpDoubling,
      @Range(min = 0, max = 1, help = "How firmly enemies keep out of each other") double jostle) {

    public double hp(double base, double time) {
      return base * (1 + time / hpDoubling) * hpFactor;
    }
  }

  /** The steady trickle of enemies. */
  public record SpawnRules(
      @Range(min = 0.02, max = 60, unit = "s", help = "Time between spawns at the start")
          double every,
      @Range(min = 0, max = 0.1, unit = "s", help = "Taken off that time each second")
          double quickening,
      @Range(min = 0.02, max = 60, unit = "s", help = "Least time between them") double shortest,
      @Range(min = 2, max = 23, unit = "units", help = "Least distance from the hero")
          double nearest,
      @Range(min = 2, max = 23, unit = "units", help = "Greatest distance from the hero")
          double farthest,
      @Range(min = 0, max = 60, unit = "s", help = "Length of the opening, when spawns are nearer")
          double opening,
      @Range(min = 2, max = 23, unit = "units", help = "Least distance in the opening")
          double openingNearest,
      @Range(min = 2, max = 23, unit = "units", help = "Greatest distance in the opening")
          double openingFarthest,
      @Range(
              min = 0,
              max = 2000,
              help = "Enemies already in the arena at the start",
              nextRun = true)
          int atStart) {

    public double interval(double time) {
      return Math.max(shortest, every - quickening * time);
    }
  }

  /** The rings that close in. */
  public record WaveRules(
      @Range(min = 2, max = 600, unit = "s", help = "Time between waves") double every,
      @Range(min = 3, max = 30, unit = "units", help = "Radius of a wave's ring") double radius,
      @Range(min = 0, max = 500, help = "Enemies in the first wave") int first,
      @Range(min = 0, max = 100, help = "More enemies in each later wave") int more) {

    /** The first wave's number is 1. */
    public int size(int number) {
      return first + more * (number - 1);
    }
  }

  /** The red circles. */
  public record WarningRules(
      @Range(min = 0, max = 600, unit = "s", help = "When the first circle appears") double first,
      @Range(min = 0.5, max = 600, unit = "s", help = "Time between circles, before it shortens")
          double every,
      @Range(min = 1, max = 1000, unit = "s", help = "Play that takes a second off that time")
          double quickening,
      @Range(min = 0.5, max = 600, unit = "s", help = "Least time between them") double shortest,
      @Range(min = 0.1, max = 10, unit = "s", help = "Time until a circle explodes") double fuse,
      @Range(min = 0.5, max = 15, unit = "units", help = "Radius within which it hits")
          double radius,
      @Range(min = 0, max = 1000, unit = "HP", help = "Damage of one hit") double damage) {

    public double interval(double time) {
      return Math.max(shortest, every - time / quickening);
    }
  }

  /** Critical hits. Each weapon counts its own. */
  public record CriticalRules(
      @Range(min = 1, max = 100, help = "One hit in this many is critical") int every,
      @Range(min = 1, max = 10, unit = "×", help = "Factor on a critical hit's damage")
          double factor) {}

  /** The reward for a streak. */
  public record FrenzyRules(
      @Range(min = 1, max = 500, help = "Kills in a row that start a frenzy") int streak,
      @Range(min = 0, max = 60, unit = "s", help = "Length of a frenzy") double seconds,
      @Range(min = 1, max = 5, unit = "×", help = "Factor on attack speed") double speed,
      @Range(
              min = 0,
              max = 120,
              unit = "s",
              help = "Least time from one frenzy's start to the next")
          double cooldown) {}

  /** Levelling up. */
  public record LevelRules(
      @Range(min = 1, max = 1000, unit = "XP", help = "Needed for the first level") int first,
      @Range(min = 1, max = 5, unit = "×", help = "Factor on each next level's need") double growth,
      @Range(min = 0, max = 1000, unit = "XP", help = "Added to each next level's need") int extra,
      @Range(min = 0, max = 1000, unit = "HP", help = "Healed by every pick") int heal) {

    /** What it takes to leave a level. The hero starts on level 1. */
    public long need(int level) {
      long need = first;
      for (int passed = 1; passed < level; passed++) {
        need = Math.round(need * growth + extra);
      }
      return need;
    }
  }

  /** Collecting crystals. */
  public record CrystalRules(
      @Range(min = 0.5, max = 70, unit = "units", help = "Distance from which crystals fly in")
          double reach,
      @Range(min = 1, max = 100, unit = "units/s", help = "How fast they gain on the hero")
          double speed) {}

  /** The base values of one slot's weapons. */
  public record SlotRules(
      @Range(min = 0, max = 2000, unit = "HP", help = "Damage of one hit") double damage,
      @Range(min = 0.05, max = 10, unit = "s", help = "Time between throws, volleys or hits")
          double every,
      @Range(min = 1, max = 60, unit = "units/s", help = "Speed of an orbiter, a throw or a shot")
          double speed,
      @Range(min = 0.5, max = 30, unit = "units", help = "Orbit's radius, or how far it flies")
          double radius,
      @Range(min = 0.1, max = 8, unit = "units", help = "Radius within which it hits")
          double hitRadius,
      @Range(min = 0, max = 20, unit = "units", help = "How far a hit throws an enemy")
          double knockback,
      @Range(min = 1, max = 24, help = "Most that upgrades can bring its count to") int most) {}

  /** The order of the menus, defaults first. What is not named follows. */
  public record Lineup(List<String> heroes, List<String> weapons) {}
}
