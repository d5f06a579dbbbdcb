public class Tides {
    static int highest(int[] heights) {
        int best = heights[0];
        for (int height : heights) {
            if (height > best) {
                best = height;
            }
        }
        return best;
    }

    static int countRises(int[] heights) {
        int rises = 0;
        for (int hour = 1; hour < heights.length; hour++) {
            if (heights[hour] > heights[hour - 1]) {
                rises++;
            }
        }
        return rises;
    }
}
