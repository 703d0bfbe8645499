/-! Error handling with `Option` and `Except`: traversals and checked withdrawals. -/

inductive Fault where
  | missing
  | overdrawn (shortBy : Nat)

def require : Option α → Except Fault α
  | some a => .ok a
  | none => .error .missing

def allSome (f : α → Option β) : List α → Option (List β)
  | [] => some []
  | a :: as =>
    match f a, allSome f as with
    | some b, some bs => some (b :: bs)
    | _, _ => none

def successes : List (Except ε α) → List α
  | [] => []
  | .ok a :: rs => a :: successes rs
  | .error _ :: rs => successes rs

def failures : List (Except ε α) → List ε
  | [] => []
  | .ok _ :: rs => failures rs
  | .error e :: rs => e :: failures rs

def debit (bal amt : Nat) : Except Fault Nat :=
  if amt ≤ bal then .ok (bal - amt) else .error (.overdrawn (amt - bal))

def debitAll (bal : Nat) : List Nat → Except Fault Nat
  | [] => .ok bal
  | a :: as => (debit bal a).bind (debitAll · as)

theorem require_ok {o : Option α} {a : α} : require o = .ok a ↔ o = some a := by
  cases o <;> simp [require]

theorem toOption_require (o : Option α) : (require o).toOption = o := by
  cases o <;> rfl

theorem require_bind (o : Option α) (f : α → Option β) :
    require (o.bind f) = (require o).bind (fun a => require (f a)) := by
  cases o <;> rfl

theorem bind_eq_ok {r : Except ε α} {f : α → Except ε β} {b : β} :
    r.bind f = .ok b ↔ ∃ a, r = .ok a ∧ f a = .ok b := by
  cases r <;> simp [Except.bind]

theorem allSome_total (f : α → β) (l : List α) : allSome (fun a => some (f a)) l = some (l.map f) := by
  induction l with
  | nil => rfl
  | cons a l ih => simp [allSome, ih]

theorem allSome_length {f : α → Option β} {l : List α} {r : List β} (h : allSome f l = some r) : r.length = l.length := by
  induction l generalizing r <;> grind [allSome]

theorem allSome_none (f : α → Option β) (l : List α) : allSome f l = none ↔ ∃ a ∈ l, f a = none := by
  induction l with
  | nil => simp [allSome]
  | cons a l ih =>
    simp only [List.mem_cons, exists_eq_or_imp, ← ih, allSome]
    cases f a <;> cases allSome f l <;> simp

theorem allSome_filterMap {f : α → Option β} {l : List α} {r : List β} (h : allSome f l = some r) : l.filterMap f = r := by
  induction l generalizing r with
  | nil => simp_all [allSome]
  | cons a l ih =>
    unfold allSome at h
    split at h <;> simp_all

theorem allSome_decode (enc : α → β) (dec : β → Option α) (h : ∀ a, dec (enc a) = some a) (l : List α) :
    allSome dec (l.map enc) = some l := by
  induction l <;> simp [allSome, *]

theorem outcomes_count (rs : List (Except ε α)) : (successes rs).length + (failures rs).length = rs.length := by
  induction rs with
  | nil => rfl
  | cons r rs ih => cases r <;> grind [successes, failures]

theorem mem_successes (a : α) (rs : List (Except ε α)) : a ∈ successes rs ↔ .ok a ∈ rs := by
  fun_induction successes rs <;> simp_all

theorem failures_append (rs ss : List (Except ε α)) : failures (rs ++ ss) = failures rs ++ failures ss := by
  fun_induction failures rs <;> simp [failures, *]

theorem no_failures {rs : List (Except ε α)} (h : failures rs = []) : (successes rs).map .ok = rs := by
  fun_induction successes rs <;> simp_all [failures]

theorem debit_zero (bal : Nat) : debit bal 0 = .ok bal := by
  simp [debit]

theorem debit_ok {bal amt r : Nat} : debit bal amt = .ok r ↔ r + amt = bal := by
  unfold debit
  split <;> simp <;> omega

theorem debit_error {bal amt : Nat} {e : Fault} (h : debit bal amt = .error e) : ∃ k, 0 < k ∧ e = .overdrawn k := by
  refine ⟨amt - bal, ?_⟩
  grind [debit]

theorem debitAll_ok {bal r : Nat} {as : List Nat} : debitAll bal as = .ok r ↔ r + as.sum = bal := by
  induction as generalizing bal with
  | nil => simp [debitAll, eq_comm]
  | cons a as ih =>
    simp only [debitAll, bind_eq_ok, debit_ok, ih, List.sum_cons]
    constructor
    · rintro ⟨m, h1, h2⟩
      omega
    · intro h
      exact ⟨r + as.sum, by omega, rfl⟩

theorem debitAll_le {bal r : Nat} {as : List Nat} (h : debitAll bal as = .ok r) : r ≤ bal := by
  rw [debitAll_ok] at h
  omega

theorem debitAll_append (bal : Nat) (as bs : List Nat) :
    debitAll bal (as ++ bs) = (debitAll bal as).bind (debitAll · bs) := by
  induction as generalizing bal with
  | nil => rfl
  | cons a as ih =>
    simp only [List.cons_append, debitAll]
    cases debit bal a with
    | error e => rfl
    | ok m => exact ih m

theorem debitAll_swap {bal r : Nat} (as bs : List Nat) (h : debitAll bal (as ++ bs) = .ok r) :
    debitAll bal (bs ++ as) = .ok r := by
  simp only [debitAll_ok, List.sum_append] at *
  omega
