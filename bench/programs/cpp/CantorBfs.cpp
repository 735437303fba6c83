#include <cstdio>
#include <cstring>
#include <iostream>
using namespace std;
const int fact[9] = {40320, 5040, 720, 120, 24, 6, 2, 1, 1};
const int dx[4] = {0, 0, 1, -1}, dy[4] = {1, -1, 0, 0};
struct Node { char s[10]; int zero, step; } q[181441];
bool vis[362880];
int cantor(const char *s) {
    int rank = 0;
    for (int i = 0; i < 9; i++) {
        int smaller = 0;
        for (int j = i + 1; j < 9; j++) smaller += s[j] < s[i];
        rank += smaller * fact[i];
    }
    return rank;
}
int main() {
    cin >> q[0].s;
    q[0].zero = strchr(q[0].s, '0') - q[0].s;
    vis[cantor(q[0].s)] = true;
    for (int head = 0, tail = 1; head < tail; head++) {
        if (strcmp(q[head].s, "123804765") == 0) {
            cout << q[head].step << endl;
            return 0;
        }
        for (int k = 0; k < 4; k++) {
            int x = q[head].zero / 3 + dx[k], y = q[head].zero % 3 + dy[k];
            if (x < 0 || x > 2 || y < 0 || y > 2) continue;
            Node t = q[head];
            swap(t.s[t.zero], t.s[x * 3 + y]);
            t.zero = x * 3 + y;
            t.step++;
            int id = cantor(t.s);
            if (!vis[id]) vis[id] = true, q[tail++] = t;
        }
    }
}
