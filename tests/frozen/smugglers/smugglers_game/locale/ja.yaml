Smugglers: 密輸人
Pass: パス
Load your cart: 荷車に積んでください
Send a cart: 荷車を出す
Watch {route}: "{route}を見張る"
the road: 街道
the river: 川
cart: 荷車
coins: コイン
