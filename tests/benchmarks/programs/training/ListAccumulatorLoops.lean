/-! Structurally recursive list functions and their accumulator versions. -/

namespace List

variable {α β σ : Type}

def echoIf (p : α → Bool) : List α → List α
  | [] => []
  | x :: xs => if p x then x :: x :: echoIf p xs else x :: echoIf p xs

def echoIfTR (p : α → Bool) (l : List α) : List α := go l [] where
  go : List α → List α → List α
    | [], acc => acc.reverse
    | x :: xs, acc => if p x then go xs (x :: x :: acc) else go xs (x :: acc)

def expandBy (w : α → Nat) : List α → List α
  | [] => []
  | x :: xs => replicate (w x) x ++ expandBy w xs

def pushCopies (x : α) : Nat → Array α → Array α
  | 0, acc => acc
  | n + 1, acc => pushCopies x n (acc.push x)

def expandByLoop (w : α → Nat) : List α → Array α → Array α
  | [], acc => acc
  | x :: xs, acc => expandByLoop w xs (pushCopies x (w x) acc)

def totalBy (w : α → Nat) : List α → Nat
  | [] => 0
  | x :: xs => w x + totalBy w xs

def totalByLoop (w : α → Nat) (acc : Nat) : List α → Nat
  | [] => acc
  | x :: xs => totalByLoop w (acc + w x) xs

def withPrev (prev : α) : List α → List (α × α)
  | [] => []
  | x :: xs => (prev, x) :: withPrev x xs

def withPrevLoop (prev : α) (acc : List (α × α)) : List α → List (α × α)
  | [] => acc.reverse
  | x :: xs => withPrevLoop x ((prev, x) :: acc) xs

def affordable (w : α → Nat) (budget : Nat) : List α → List α
  | [] => []
  | x :: xs => if w x ≤ budget then x :: affordable w (budget - w x) xs else []

def affordableK (w : α → Nat) (budget : Nat) (k : List α → β) : List α → β
  | [] => k []
  | x :: xs => if w x ≤ budget then affordableK w (budget - w x) (fun r => k (x :: r)) xs else k []

theorem echoIfTR.go_eq (p : α → Bool) (l acc : List α) :
    echoIfTR.go p l acc = acc.reverse ++ echoIf p l := by
  induction l generalizing acc with
  | nil => simp [go, echoIf]
  | cons x xs ih =>
    unfold go echoIf
    split <;> simp [ih]

theorem echoIf_eq_echoIfTR : @echoIf = @echoIfTR := by
  funext α p l
  simp [echoIfTR, echoIfTR.go_eq]

theorem length_echoIf (p : α → Bool) (l : List α) :
    (echoIf p l).length = l.length + l.countP p := by
  fun_induction echoIf p l <;> grind

theorem sublist_echoIf (p : α → Bool) (l : List α) : l <+ echoIf p l := by
  fun_induction echoIf p l <;> grind

theorem echoIf_perm (p : α → Bool) (l : List α) : echoIf p l ~ l ++ l.filter p := by
  induction l with
  | nil => simp [echoIf]
  | cons x xs ih =>
    by_cases h : p x
    · simp only [echoIf, h, if_true, filter_cons, cons_append, perm_cons]
      exact (ih.cons x).trans perm_middle.symm
    · simpa [echoIf, h] using ih

theorem mem_echoIf {p : α → Bool} {l : List α} {a : α} : a ∈ echoIf p l ↔ a ∈ l := by
  rw [(echoIf_perm p l).mem_iff]
  grind

theorem echoIf_eq_self {p : α → Bool} {l : List α} : echoIf p l = l ↔ l.countP p = 0 := by
  have hl := length_echoIf p l
  constructor
  · intro h
    rw [h] at hl
    omega
  · intro h
    symm
    apply (sublist_echoIf p l).eq_of_length
    omega

theorem nodup_echoIf {p : α → Bool} {l : List α} :
    (echoIf p l).Nodup ↔ l.Nodup ∧ ∀ x ∈ l, p x = false := by
  fun_induction echoIf p l <;> grind [mem_echoIf]

theorem pairwise_echoIf {R : α → α → Prop} (hr : ∀ x, R x x) (p : α → Bool) {l : List α}
    (h : l.Pairwise R) : (echoIf p l).Pairwise R := by
  induction h with
  | nil => simp [echoIf]
  | cons hx _ ih =>
    rw [echoIf]
    split <;> simp_all [mem_echoIf]

theorem Perm.echoIf (p : α → Bool) {l r : List α} (h : l ~ r) : l.echoIf p ~ r.echoIf p := by
  refine (echoIf_perm p l).trans ?_
  refine Perm.trans ?_ (echoIf_perm p r).symm
  exact h.append (h.filter p)

theorem echoIf_eq_expandBy (p : α → Bool) (l : List α) :
    echoIf p l = expandBy (fun x => if p x then 2 else 1) l := by
  fun_induction echoIf p l <;> simp_all [expandBy, replicate]

theorem toList_pushCopies (x : α) (n : Nat) (acc : Array α) :
    (pushCopies x n acc).toList = acc.toList ++ replicate n x := by
  induction n generalizing acc with
  | zero => simp [pushCopies]
  | succ n ih =>
    rw [pushCopies, ih]
    simp [replicate_succ]

theorem size_pushCopies (x : α) (n : Nat) (acc : Array α) :
    (pushCopies x n acc).size = acc.size + n := by
  simpa using congrArg length (toList_pushCopies x n acc)

theorem toList_expandByLoop (w : α → Nat) (l : List α) (acc : Array α) :
    (expandByLoop w l acc).toList = acc.toList ++ expandBy w l := by
  fun_induction expandByLoop w l acc <;> simp_all [expandBy, toList_pushCopies]

theorem expandByLoop_eq (w : α → Nat) (l : List α) (acc : Array α) :
    expandByLoop w l acc = acc ++ (expandBy w l).toArray := by
  rw [← Array.toList_inj]
  simp [toList_expandByLoop]

theorem expandBy_eq_flatMap (w : α → Nat) (l : List α) :
    expandBy w l = l.flatMap fun x => replicate (w x) x := by
  induction l <;> simp_all [expandBy]

theorem expandBy_append (w : α → Nat) (l r : List α) :
    expandBy w (l ++ r) = expandBy w l ++ expandBy w r := by
  simp [expandBy_eq_flatMap]

theorem expandBy_reverse (w : α → Nat) (l : List α) :
    expandBy w l.reverse = (expandBy w l).reverse := by
  induction l with
  | nil => rfl
  | cons x xs ih =>
    rw [reverse_cons, expandBy_append, ih]
    simp [expandBy]

theorem mem_expandBy {w : α → Nat} {l : List α} {a : α} : a ∈ expandBy w l ↔ a ∈ l ∧ w a ≠ 0 := by
  induction l <;> grind [expandBy]

theorem count_expandBy [DecidableEq α] (w : α → Nat) (l : List α) (a : α) :
    (expandBy w l).count a = l.count a * w a := by
  induction l with
  | nil => simp [expandBy]
  | cons x xs ih =>
    rw [expandBy, count_append, ih]
    by_cases h : x = a <;> grind

theorem expandBy_mono {v w : α → Nat} (h : ∀ x, v x ≤ w x) (l : List α) :
    expandBy v l <+ expandBy w l := by
  induction l with
  | nil => simp [expandBy]
  | cons x xs ih =>
    refine Sublist.append ?_ ih
    simpa using h x

theorem IsInfix.expandBy (w : α → Nat) {l r : List α} (h : l <:+: r) :
    l.expandBy w <:+: r.expandBy w := by
  obtain ⟨s, t, rfl⟩ := h
  simp only [expandBy_append]
  apply infix_append

theorem length_expandBy (w : α → Nat) (l : List α) : (expandBy w l).length = totalBy w l := by
  induction l <;> simp_all [expandBy, totalBy]

theorem totalByLoop_eq (w : α → Nat) (acc : Nat) (l : List α) :
    totalByLoop w acc l = acc + totalBy w l := by
  induction l generalizing acc <;> grind [totalByLoop, totalBy]

theorem totalBy_eq_foldl (w : α → Nat) (l : List α) :
    totalBy w l = l.foldl (fun n x => n + w x) 0 := by
  suffices h : ∀ k, k + totalBy w l = l.foldl (fun n x => n + w x) k by simpa using h 0
  intro k
  induction l generalizing k with
  | nil => rfl
  | cons x xs ih =>
    rw [foldl_cons, ← ih, totalBy]
    omega

theorem totalBy_append (w : α → Nat) (l r : List α) :
    totalBy w (l ++ r) = totalBy w l + totalBy w r := by
  simp [← length_expandBy, expandBy_append]

theorem Perm.totalBy_eq (w : α → Nat) {l r : List α} (h : l ~ r) : totalBy w l = totalBy w r := by
  induction h <;> grind [totalBy]

theorem Sublist.totalBy_le (w : α → Nat) {l r : List α} (h : l <+ r) :
    totalBy w l ≤ totalBy w r := by
  induction h <;> grind [totalBy]

theorem le_totalBy (w : α → Nat) {l : List α} {a : α} (h : a ∈ l) : w a ≤ totalBy w l := by
  obtain ⟨s, t, rfl⟩ := append_of_mem h
  rw [totalBy_append, totalBy]
  omega

theorem totalBy_le_mul {w : α → Nat} {k : Nat} {l : List α} (h : ∀ x ∈ l, w x ≤ k) :
    totalBy w l ≤ l.length * k := by
  induction l with
  | nil => simp [totalBy]
  | cons x xs ih =>
    rw [forall_mem_cons] at h
    have := ih h.2
    rw [totalBy, length_cons, Nat.succ_mul]
    omega

theorem withPrevLoop_eq (a : α) (acc : List (α × α)) (l : List α) :
    withPrevLoop a acc l = acc.reverse ++ withPrev a l := by
  induction l generalizing a acc <;> simp_all [withPrevLoop, withPrev]

theorem withPrev_eq_zip (a : α) (l : List α) : withPrev a l = (a :: l).zip l := by
  induction l generalizing a with
  | nil => rfl
  | cons x xs ih => rw [withPrev, ih, zip_cons_cons]

theorem length_withPrev (a : α) (l : List α) : (withPrev a l).length = l.length := by
  simp [withPrev_eq_zip]

theorem map_snd_withPrev (a : α) (l : List α) : (withPrev a l).map Prod.snd = l := by
  fun_induction withPrev a l <;> simp_all

theorem withPrev_inj {a b : α} {l r : List α} (h : withPrev a l = withPrev b r) : l = r := by
  have := congrArg (map Prod.snd) h
  simpa only [map_snd_withPrev] using this

theorem getElem?_withPrev_succ {a x y : α} {l : List α} {i : Nat} :
    (withPrev a l)[i + 1]? = some (x, y) ↔ l[i]? = some x ∧ l[i + 1]? = some y := by
  rw [withPrev_eq_zip, getElem?_zip_eq_some]
  simp

theorem rel_of_mem_withPrev {R : α → α → Prop} {a x y : α} {l : List α}
    (h : (a :: l).Pairwise R) (hm : (x, y) ∈ withPrev a l) : R x y := by
  fun_induction withPrev a l with
  | case1 => simp at hm
  | case2 a b l ih =>
    rw [pairwise_cons] at h
    rcases mem_cons.mp hm with e | hm
    · simp_all
    · exact ih h.2 hm

theorem affordableK_eq (w : α → Nat) (n : Nat) (k : List α → β) (l : List α) :
    affordableK w n k l = k (affordable w n l) := by
  induction l generalizing n k with
  | nil => rfl
  | cons x xs ih =>
    simp only [affordableK, affordable]
    split
    · rw [ih]
    · rfl

theorem affordable_prefix (w : α → Nat) (n : Nat) (l : List α) : affordable w n l <+: l := by
  fun_induction affordable w n l <;> simp_all

theorem totalBy_affordable (w : α → Nat) (n : Nat) (l : List α) :
    totalBy w (affordable w n l) ≤ n := by
  fun_induction affordable w n l <;> grind [totalBy]

theorem prefix_affordable {w : α → Nat} {n : Nat} {s l : List α} (h : s <+: l)
    (hs : totalBy w s ≤ n) : s <+: affordable w n l := by
  obtain ⟨t, rfl⟩ := h
  induction s generalizing n with
  | nil => simp
  | cons x xs ih =>
    rw [totalBy] at hs
    rw [cons_append, affordable, if_pos (by omega), prefix_cons_inj]
    apply ih
    omega

theorem affordable_mono (w : α → Nat) {m n : Nat} (h : m ≤ n) (l : List α) :
    affordable w m l <+: affordable w n l := by
  apply prefix_affordable (affordable_prefix w m l)
  have := totalBy_affordable w m l
  omega

theorem affordable_eq_self {w : α → Nat} {n : Nat} {l : List α} :
    affordable w n l = l ↔ totalBy w l ≤ n := by
  fun_induction affordable w n l <;> grind [totalBy]

theorem affordable_idem (w : α → Nat) (n : Nat) (l : List α) :
    affordable w n (affordable w n l) = affordable w n l := by
  rw [affordable_eq_self]
  apply totalBy_affordable

theorem weight_le_of_mem_affordable {w : α → Nat} {n : Nat} {l : List α} {a : α}
    (h : a ∈ affordable w n l) : w a ≤ n := by
  calc w a ≤ totalBy w (affordable w n l) := le_totalBy w h
    _ ≤ n := totalBy_affordable w n l

end List
