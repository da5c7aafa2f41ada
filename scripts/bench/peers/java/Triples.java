final class Triples {
    static long triangles(long perimeter) {
        long count = 0;
        for (long a = 1; a <= perimeter / 3; a++) {
            long above = perimeter * (perimeter - 2 * a), below = 2 * (perimeter - a);
            if (above % below == 0 && a < above / below) count++;
        }
        return count;
    }

    static long run(long n) {
        long best = 0, most = 0;
        for (long perimeter = 1; perimeter <= n; perimeter++) {
            long count = triangles(perimeter);
            if (count > most) {
                most = count;
                best = perimeter;
            }
        }
        return best * 1000 + most;
    }
}
