import java.util.Scanner;

class WeatherLog {
    private int coldest;
    private int hottest;
    private int yesterday;
    private int warmerDays;

    WeatherLog(int first) {
        coldest = hottest = yesterday = first;
    }

    void record(int today) {
        if (today > yesterday) warmerDays++;
        if (today > hottest) hottest = today;
        if (today < coldest) coldest = today;
        yesterday = today;
    }

    @Override
    public String toString() {
        return (hottest - coldest) + " " + warmerDays;
    }
}

public class Main {
    public static void main(String[] args) {
        Scanner console = new Scanner(System.in);
        int days = console.nextInt();
        WeatherLog log = new WeatherLog(console.nextInt());
        for (int day = 2; day <= days; day++) {
            log.record(console.nextInt());
        }
        System.out.println(log);
    }
}
