#include <bits/stdc++.h>
using namespace std;
const string target = "123804765";
struct State {
    string s;
    int g, f;
    bool operator<(const State &o) const { return f != o.f ? f > o.f : g < o.g; }
};
int h(const string &s) {
    int wrong = 0;
    for (int i = 0; i < 9; i++) wrong += s[i] != '0' && s[i] != target[i];
    return wrong;
}
int main() {
    ios::sync_with_stdio(false);
    string s;
    cin >> s;
    priority_queue<State> open;
    unordered_set<string> closed;
    open.push({s, 0, h(s)});
    while (open.top().s != target) {
        State u = open.top();
        open.pop();
        if (!closed.insert(u.s).second) continue;
        int p = u.s.find('0');
        for (int d : {-3, -1, 1, 3}) {
            int to = p + d;
            if (to < 0 || to > 8 || (abs(d) == 1 && to / 3 != p / 3)) continue;
            string v = u.s;
            swap(v[p], v[to]);
            if (!closed.count(v)) open.push({v, u.g + 1, u.g + 1 + h(v)});
        }
    }
    cout << open.top().g << '\n';
}
