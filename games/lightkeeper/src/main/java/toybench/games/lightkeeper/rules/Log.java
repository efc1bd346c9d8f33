package toybench.games.lightkeeper.rules;

import java.util.ArrayList;
import java.util.List;
import toybench.games.lightkeeper.rules.course.Box;

/** What has happened in this tick, and how often each thing has over the whole journey. */
final class Log {
  private static final int KINDS = Happening.Kind.values().length;

  private final List<Happening> latest = new ArrayList<>();
  private final int[] counts;

  Log() {
    counts = new int[KINDS];
  }

  Log(Log other) {
    counts = other.counts.clone();
  }

  List<Happening> latest() {
    return latest;
  }

  int count(Happening.Kind kind) {
    return counts[kind.ordinal()];
  }

  void beginTick() {
    latest.clear();
  }

  void add(Happening.Kind kind, Box where) {
    counts[kind.ordinal()]++;
    latest.add(new Happening(kind, where.centreX(), where.centreY()));
  }
}
