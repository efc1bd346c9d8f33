/**
 * The lab's charts and their layout. They draw the numbers that they are given, and know no game.
 */
package toybench.editors.lab.chart;
