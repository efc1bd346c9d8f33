/** Rows of cells as spreadsheets read and copy them. Text never becomes a formula on the way. */
package toybench.engine.csv;
