title:
  Team: الفريق
description:
  The people who do the work, with their qualifications and what they have written.: من ينفذون العمل، ومؤهلاتهم، وما كتبوه.
tool.heading:
  Who you will work with: من ستعمل معهم
tool.draft:
  Draft: مسودة
tool.role:
  Role: الدور
tool.qualifications:
  Qualifications: المؤهلات
tool.links:
  Elsewhere: روابط
