tool.heading:
  Open roles: الوظائف الشاغرة
tool.location:
  Location: مقر العمل
tool.remote:
  '{location} or remote': '{location} أو عن بعد'
tool.type:
  Type: نوع العمل
tool.types.Full-time:
  Full-time: دوام كامل
tool.types.Part-time:
  Part-time: دوام جزئي
tool.types.Contract:
  Contract: تعاقد
tool.types.Temporary:
  Temporary: عمل مؤقت
tool.types.Internship:
  Internship: تدريب
tool.clearance:
  Clearance: التصريح الأمني
tool.salary:
  Salary: الراتب
tool.closingDate:
  Closing date: آخر موعد للتقديم
tool.apply:
  How to apply: طريقة التقديم
tool.howToApply.paragraph:
  Send your CV to [${email}](mailto:${email}), with the name of the role in the subject line.: أرسل سيرتك الذاتية إلى [${email}](mailto:${email})، واكتب المسمى الوظيفي في عنوان الرسالة.
tool.closed:
  This vacancy has closed, and we are no longer taking applications for it.: انتهى التقديم على هذه الوظيفة، ولم نعد نستقبل طلبات لها.
tool.others:
  See open roles: استعرض الوظائف الشاغرة
tool.draft:
  Draft, not published: مسودة غير منشورة
